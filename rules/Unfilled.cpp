// texture-unfilled: a fetch from memory that nothing has written.
#include "checker/analysis/FetchRange.h"
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

/// How often one fetch is measured against one fill.
constexpr unsigned MostVisits = 4;

bool hasPathWithoutWrite(Inspection &Run, const Launch &In,
                         const Access &Fetch) {
  Condition When = Run.onHost(Fetch.When);
  Condition Unwritten = Fetch.When;
  for (const Touch &Write : Run.writesTo(Fetch.Memory)) {
    if (Write.At->Time > In.Time || !Run.Terms.intersects(Write.When, When))
      continue;
    // A write in this launch is for the rules on coherence to judge, and a loop
    // that may run no trip is no reason to think that it does.
    if (Write.At == &In || Write.At->dependsOnTripCount() ||
        Run.Terms.given(Fetch.When, In.When)->has(Data))
      return false;
    Unwritten = Run.Terms.without(Unwritten, Write.When);
  }
  return Unwritten == Fetch.When ||
         Run.isEvident(Run.Terms.both(Unwritten, Run.hasThreads(In)), When,
                       Lost | Foreign);
}

bool mayBeFilledUnseen(Inspection &Run, const Launch &In, const Access &Fetch) {
  const Object &Memory = *Fetch.Memory;
  unsigned Born = Memory.Allocated->Time;
  Condition When = Run.onHost(Fetch.When);
  if (Run.hasStrayWrite(Born, In.Time + 1, When) ||
      Run.hasGap(Born, In.Time, When))
    return true;
  // The trips of a loop that were skipped may have written it.
  auto IsSkippedTrip = [&](const Event &Each) {
    return Each.Time > Born && Each.Time <= In.Time &&
           Each.followsSkippedTrips();
  };
  if (llvm::any_of(Run.Events.Transfers, IsSkippedTrip) ||
      llvm::any_of(Run.Events.Launches, IsSkippedTrip))
    return true;
  return Memory.Kind != ObjectKind::Device &&
         Memory.Kind != ObjectKind::Array &&
         llvm::any_of(Run.Events.Transfers, [&](const Transfer &Each) {
           return !Each.To && !Each.From && Each.Time > Born;
         });
}

/// The one copy or fill that wrote the memory before \p In, perhaps repeatedly.
const Transfer *onlyFill(Inspection &Run, const Launch &In,
                         const Access &Fetch) {
  const Transfer *Only = nullptr;
  for (const Touch &Write : Run.writesTo(Fetch.Memory)) {
    if (Write.At->Time > In.Time)
      break;
    const Transfer *Fill = Write.ByTransfer;
    if (!Fill || (Fill->How != Transfer::Copy && Fill->How != Transfer::Fill) ||
        (Only && (Only->Offset != Fill->Offset || Only->Size != Fill->Size ||
                  Only->RowSize != Fill->RowSize)) ||
        (Fetch.Texture->Shape == Layout::Array && !Fill->CoversArray))
      return nullptr;
    Only = Fill;
  }
  return Only;
}

/// Whether \p Fill was given a number of texels where bytes are due.
bool countsTexels(Inspection &Run, const Transfer &Fill, const Access &Fetch) {
  Algebra &Terms = Run.Terms;
  const Binding &Bound = *Fetch.Texture;
  const Allocation &Made = *Fetch.Memory->Allocated;
  Term Width = Bound.Shape == Layout::Array ? Made.Extent[0] : Bound.Width;
  // An allocation that is just as narrow is texture-extent's.
  if (!Fill.RowSize || !Width || Fill.RowSize->has(Lost) || Fetch.Size == 1 ||
      Made.RowSize == Width || Fill.Offset != Bound.Offset ||
      !Fetch.Texels[0]->has(Varies))
    return false;
  Term Texel = Fetch.Texels[0];
  if (Fill.RowSize != Width) {
    if (!Made.Extent[1] ||
        Fill.RowSize != Terms.multiply(Width, Made.Extent[1]))
      return false;
    Texel = Terms.add(Texel, Terms.multiply(Fetch.Texels[1], Width));
  }
  // Two constants may be equal by chance, so then the fetch must go twice as
  // far.
  int64_t Last = Terms.bounds(Texel, Fetch.When).High;
  return !Fill.RowSize->isConstant() ||
         (Last < Infinity &&
          Last + 1 >= 2 * Fill.RowSize->Constant / Fetch.Size);
}

/// Whether the fetch goes well past all that \p Fill wrote of linear memory.
bool stopsShort(Inspection &Run, const Transfer &Fill, const Launch &In,
                const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  // A binding or an allocation that is just as short is texture-extent's.
  return Bound.Shape == Layout::Linear && Fill.Size &&
         Fill.Offset == Bound.Offset && Fill.Size != Bound.Size &&
         Fill.Size != Fetch.Memory->Allocated->Size &&
         !Run.Terms.given(Fetch.When, In.When)->has(Data) &&
         fetchesWellPast(Run.Terms, In, Fetch, Fill.Offset, Fill.Size);
}

void reportUnwritten(Inspection &Run, const Launch &In, const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  Run.report(*In.Where, describe(In) + " fetches " + describeMemory(Bound) +
                            " through " + describe(Bound) +
                            " before anything has written it")
      .binding(Bound)
      .fetch(Fetch)
      .context(In)
      .mend("copy the data there or clear it before this launch, or fetch "
            "from the memory that has the data");
}

void reportShortFill(Inspection &Run, const Transfer &Fill, const Launch &In,
                     const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  Run.report(*In.Where, describe(In) + " fetches a part of " +
                            describeMemory(Bound) + " that nothing has written")
      .causedBy({Fill.Where})
      .binding(Bound)
      .note(Fill.Where, "this writes too little" +
                            inParentheses(Fill.Size ? Fill.Size : Fill.RowSize))
      .fetch(Fetch)
      .context(In)
      .mend("write all that is fetched; the size is in bytes, the number of "
            "texels times " +
            llvm::Twine(Fetch.Size));
}

} // namespace

void checkUnfilled(Inspection &Run) {
  llvm::DenseSet<const Object *> Reported;
  llvm::DenseMap<std::pair<const void *, const void *>, unsigned> Visits;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (!Fetch.isCachedRead() || !Fetch.Memory->Allocated ||
        Fetch.Memory->isPageableHostMemory() || Reported.contains(Fetch.Memory))
      return;
    const Transfer *Short = nullptr;
    if (!hasPathWithoutWrite(Run, In, Fetch)) {
      Short = onlyFill(Run, In, Fetch);
      if (!Short || Fetch.Kind != AccessKind::Fetch ||
          ++Visits[{Fetch.Where->At, Short->Where->At}] > MostVisits ||
          !(countsTexels(Run, *Short, Fetch) ||
            stopsShort(Run, *Short, In, Fetch)))
        return;
    }
    if (mayBeFilledUnseen(Run, In, Fetch) ||
        !Run.isEvident(Fetch.When, In.When))
      return;
    Reported.insert(Fetch.Memory);
    if (Short)
      reportShortFill(Run, *Short, In, Fetch);
    else
      reportUnwritten(Run, In, Fetch);
  });
}

} // namespace ttidy::rules
