// texture-descriptor: a format or a descriptor that CUDA refuses.
#include "checker/query/History.h"
#include "rules/Rules.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace ttidy::analysis::rules {
namespace {

/// The value of `cudaChannelFormatKindNone`. Those above it name a whole
/// format.
constexpr int64_t NoKind = 3;
constexpr std::array FormatFields = {"x", "y", "z", "w", "f"};

struct Fault {
  llvm::StringRef Problem, Advice;
};

std::optional<Fault> faultOf(llvm::ArrayRef<int64_t> Format) {
  llvm::ArrayRef<int64_t> Bits = Format.take_front(4);
  if (Format[4] > NoKind)
    return std::nullopt;
  if (Format[4] == NoKind || Bits[0] == 0)
    return Fault{"has no kind of channel, as cudaCreateChannelDesc gives for a "
                 "type that is no texel",
                 "use 1, 2 or 4 channels of 8 to 32 bits: float4 for float3, "
                 "int2 for double, cudaCreateChannelDescHalf for half"};
  size_t Channels =
      Bits.take_while([&](int64_t Each) { return Each == Bits[0]; }).size();
  if (llvm::any_of(Bits.drop_front(Channels),
                   [](int64_t Each) { return Each != 0; }))
    return Fault{"has channels of different sizes",
                 "give 1, 2 or 4 channels of one size"};
  if (Channels == 3)
    return Fault{"has three channels", "pad the texels to four channels"};
  bool IsFloat = Format[4] == static_cast<int64_t>(ChannelKind::Float);
  if (Bits[0] != 16 && Bits[0] != 32 && (IsFloat || Bits[0] != 8))
    return Fault{"has channels of a size that no texel has",
                 "give the size in bits: 8, 16 or 32 for integers, 16 or 32 "
                 "for floats; read a double as int2"};
  return std::nullopt;
}

/// Tries each combination of constants that the fields after \p Known can have.
bool checkFormat(Inspection &Run, const Description &Given,
                 llvm::SmallVector<int64_t, 5> Known, Condition When) {
  if (Known.size() < Given.Format.size()) {
    Known.emplace_back();
    return llvm::any_of(
        Run.Terms.cases(Given.Format[Known.size() - 1], When, limit::Cases),
        [&](const Case &Each) {
          Known.back() = Each.Value->Constant;
          return Each.Value->isConstant() &&
                 checkFormat(Run, Given, Known, Each.When);
        });
  }
  // A number of channels that comes from outside is taken to be right.
  std::optional<Fault> Found = faultOf(Known);
  if (!Found ||
      !Run.confirms(Run.isEvident(When, Given.When, Lost | Foreign)) ||
      !Run.isEvident(When, Given.When, AnyUnknown).isYes())
    return false;
  Run.report(*Given.Where,
             "CUDA refuses this channel format, which " + Found->Problem)
      .allocation(Given.Holder)
      .context(Given)
      .advise(Found->Advice);
  return true;
}

/// The paths on which \p Field has no value. An input that chooses among
/// several values, as in a `switch`, is taken to choose one of them.
Condition whenUnset(Inspection &Run, Term Field, Condition Path) {
  Condition Unset = Run.Terms.never();
  if (!Field->has(Uninitialized))
    return Unset;
  llvm::SmallPtrSet<Term, 4> Values;
  for (const Case &Each : Run.Terms.cases(Field, Path, limit::Cases)) {
    if (!Each.Value->isConstant() && isUnsetHandle(Each.Value))
      Unset = Run.Terms.either(Unset, Each.When);
    else
      Values.insert(Each.Value);
  }
  const bool IsChosen =
      Values.size() > 1 &&
      Run.Terms.forSome(Run.Terms.without(Path, Unset), Input) ==
          Run.Terms.forSome(Path, Input);
  return IsChosen ? Run.Terms.never() : Unset;
}

bool checkField(Inspection &Run, const Description &Given, llvm::StringRef Name,
                Term Field) {
  Condition Unset = whenUnset(Run, Field, Given.When);
  if (Unset->isFalse() ||
      !Run.confirms(
          Run.isEvident(Unset, Given.When, Lost | Foreign | Uninitialized)
              .andAlso([&] {
                return Run.isFullySeen(Given.Holder, {0, Given.Time, Unset});
              })))
    return false;
  Run.report(*Given.Where, "the descriptor's field '" + Name +
                               "' is not initialised" +
                               (Unset == Given.When ? "" : " on some paths") +
                               ", so CUDA may refuse it or misread the texels")
      .allocation(Given.Holder)
      .context(Given)
      .advise("initialise the whole descriptor with '= {}', and set it on each "
              "path");
  return true;
}

void check(Inspection &Run, const Description &Given) {
  for (auto [Name, Field] : Given.Fields)
    if (checkField(Run, Given, Name, Field))
      return;
  if (!Given.Format[0])
    return;
  for (auto [Name, Field] : llvm::zip(FormatFields, Given.Format))
    if (checkField(Run, Given, Name, Field))
      return;
  checkFormat(Run, Given, {}, Given.When);
}

} // namespace

void checkDescriptor(Inspection &Run) {
  for (const Description &Given : Run.Events.Descriptions)
    Run.visit(Given.Made ? *Given.Made : Given, [&] { check(Run, Given); });
  Run.forEachBinding([&](const Binding &Bound) {
    if (Bound.IsSurface && Bound.Shape != Layout::Array &&
        Run.confirms(Run.isEvident(Bound.When, Bound.Reached, Lost | Foreign)))
      Run.report(*Bound.Where, "CUDA refuses " + describe(Bound) +
                                   ", which is not on an array")
          .binding(Bound)
          .context(Bound)
          .advise("create it on a CUDA array, or write the memory through its "
                  "pointer");
  });
}

} // namespace ttidy::analysis::rules
