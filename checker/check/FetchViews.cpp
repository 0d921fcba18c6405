#include "checker/check/FetchViews.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <map>
#include <set>

namespace ttidy::analysis {
namespace {

/// The words for something on one path; nothing if it is not known.
using Words = std::optional<std::string>;

class Describer {
public:
  Describer(const Trace &Events, Algebra &Terms) : Terms(Terms) {
    for (const Allocation &Each : Events.Allocations)
      Numbers.try_emplace(Each.Memory, Numbers.size() + 1);
  }

  Words memoryOf(const Access &Use) const {
    if (!Use.Texture)
      return Use.Through.Sym->isConstant() ? Words("nothing")
             : isInput(Use.Through.Sym)    ? Words("its caller's texture")
                                           : std::nullopt;
    const Object *Memory = Use.Memory;
    std::string Name;
    if (!Memory)
      Name = "null";
    else if (unsigned Number = Numbers.lookup(Memory))
      Name = "allocation " + std::to_string(Number);
    else if (Memory->Global)
      Name = "'" + Memory->Global->Name + "'";
    else if (Memory->Kind == ObjectKind::Unknown && isInput(Memory->Address))
      Name = "its caller's memory";
    else
      return std::nullopt;
    const Binding &Bound = *Use.Texture;
    return withNumbers(
        Name, Use.When,
        {Bound.Offset, Bound.Size, Bound.Width, Bound.Height, Bound.Pitch});
  }

  Words formatOf(const Access &Use) const {
    if (!Use.Texture || !Use.Texture->Format)
      return std::nullopt;
    const ChannelFormat &Is = *Use.Texture->Format;
    constexpr std::array Kinds = {"int", "uint", "float"};
    return llvm::formatv("{0}{1}x{2} in {3} bytes",
                         Kinds[static_cast<size_t>(Is.Kind)], Is.Bits,
                         Is.Channels, Use.Texel.Size);
  }

  Words samplerOf(const Access &Use) const {
    if (!Use.Texture || Use.Kind != AccessKind::Fetch)
      return std::nullopt;
    const Sampler &Is = *Use.Sampling;
    llvm::SmallVector<Term> Fields{Is.NormalizedRead.Is};
    // Linear memory ignores the other fields, and each shape the other axes.
    if (Use.Texture->Shape != Layout::Linear) {
      Fields.append({Is.NormalizedCoordinates.Is, Is.LinearFilter.Is});
      for (const Setting &Axis :
           llvm::ArrayRef(Is.AddressModes).take_front(Use.Form.Dimensions))
        Fields.push_back(Axis.Is);
    }
    return llvm::is_contained(Fields, nullptr)
               ? std::nullopt
               : withNumbers("fields", Use.When, Fields);
  }

private:
  static bool isInput(Term Value) {
    return Value->has(Input) && !Value->has(Lost | Foreign | Uninitialized);
  }

  /// Symbols have no names that last, so all inputs look alike.
  Words withNumbers(std::string Text, Condition When,
                    llvm::ArrayRef<Term> Values) const {
    for (Term Each : Values) {
      Each = Each ? Terms.under(Each, When) : nullptr;
      if (Each && Each->has(Lost | Uninitialized | HasSelect))
        return std::nullopt;
      Text += !Each                ? " -"
              : Each->isConstant() ? " " + std::to_string(Each->Constant)
                                   : " n";
    }
    return Text;
  }

  Algebra &Terms;
  llvm::DenseMap<const Object *, unsigned> Numbers;
};

using Cases = llvm::SmallVector<const Access *, 2>;

/// The calls of the user's that lead to a fetch. A header's are left out.
using CallPath = std::vector<const ir::Instruction *>;

} // namespace

/// In the order in which the kernel comes to them.
static std::vector<Cases> fetchesOf(const Launch &In, Algebra &Terms) {
  std::map<CallPath, size_t> Positions;
  std::vector<Cases> All;
  for (const Access &Use : In.Accesses) {
    if (!Use.usesTexture() ||
        Terms.feasibility(Terms.forSome(Use.When, Varies)) == Answer::No)
      continue;
    CallPath Path;
    for (const Site *Each = Use.Where; Each; Each = Each->Caller)
      if (!Each->Function->IsSystem)
        Path.push_back(Each->At);
    auto [Known, IsNew] = Positions.try_emplace(Path, All.size());
    (IsNew ? All.emplace_back() : All[Known->second]).push_back(&Use);
  }
  return All;
}

static std::string describeAll(const Cases &Fetch, const Describer &By,
                               Words (Describer::*Aspect)(const Access &)
                                   const) {
  std::set<std::string> Alternatives;
  for (const Access *Each : Fetch) {
    Words Text = (By.*Aspect)(*Each);
    if (!Text)
      return "";
    Alternatives.insert(std::move(*Text));
  }
  return llvm::join(Alternatives, " or ");
}

std::vector<FetchView> viewsOf(const Trace &Events,
                               llvm::ArrayRef<FunctionRef> Entry,
                               Algebra &Terms) {
  // The numbers of launches and allocations mean the same in two runs only if
  // both made the same ones.
  std::string Course = std::to_string(Events.Allocations.size());
  for (FunctionRef Each : Entry)
    Course += " " + Each.Unit->Path + " " + Each->Symbol;
  for (const Launch &In : Events.Launches)
    Course += " " + (In.Kernel ? In.Kernel->Name : "?");
  const std::string Run = llvm::utohexstr(llvm::xxh3_64bits(Course));

  const Describer By(Events, Terms);
  std::vector<FetchView> Views;
  for (auto [Number, In] : llvm::enumerate(Events.Launches)) {
    Terms.allowWork(limit::RuleWork);
    const std::vector<Cases> Fetches = fetchesOf(In, Terms);
    if (!In.Doubts.empty() || Terms.isExhausted())
      continue;
    for (auto [Position, Fetch] : llvm::enumerate(Fetches))
      Views.push_back({llvm::formatv("{0} launch {1} fetch {2} of {3}", Run,
                                     Number + 1, Position + 1, Fetches.size()),
                       In.Where->place(), In.Kernel->Name,
                       describeAll(Fetch, By, &Describer::memoryOf),
                       describeAll(Fetch, By, &Describer::formatOf),
                       describeAll(Fetch, By, &Describer::samplerOf)});
  }
  return Views;
}

std::string toString(llvm::ArrayRef<FetchView> Views) {
  std::string Text;
  for (const FetchView &Each : Views)
    Text += llvm::formatv("view {0}: {1}; {2}; {3}\n", Each.Step, Each.Memory,
                          Each.Format, Each.Sampler);
  return Text;
}

} // namespace ttidy::analysis
