// texture-descriptor: a format or a descriptor that CUDA refuses.
#include "checker/base/CudaValidity.h"
#include "checker/query/History.h"
#include "rules/Rules.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace ttidy::analysis::rules {
namespace {

constexpr std::array FormatFields = {"x", "y", "z", "w", "f"};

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
  std::optional<FormatFault> Found =
      faultOfFormat({Known[0], Known[1], Known[2], Known[3]}, Known[4]);
  if (!Found ||
      !Run.confirms(Run.isEvident(When, Given.When, Lost | Foreign)) ||
      !Run.isEvident(When, Given.When, AnyUnknown).isYes())
    return false;
  Run.report(*Given.Where, "CUDA refuses this channel format, which " +
                               llvm::Twine(Found->Problem))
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
  if (!Given.isOfHip())
    checkFormat(Run, Given, {}, Given.When);
}

} // namespace

void checkDescriptor(Inspection &Run) {
  for (const Description &Given : Run.Events.Descriptions)
    Run.visit(Given.Made ? *Given.Made : Given, [&] { check(Run, Given); });
  Run.forEachBinding([&](const Binding &Bound) {
    if (Bound.IsSurface && !Bound.isOfHip() && Bound.Shape != Layout::Array &&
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
