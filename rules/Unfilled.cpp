// texture-unfilled: a fetch from memory that nothing has written.
#include "checker/query/FetchRange.h"
#include "checker/query/Sizes.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

/// Whether it only adds to what the memory held, which fills nothing.
bool accumulates(const Touch &Write) {
  const Access *Store = Write.ByAccess;
  if (!Store || Store->Kind == AccessKind::Atomic)
    return Store && !Store->Overwrites;
  return Store->Stored &&
         llvm::any_of(Write.ByLaunch->Accesses, [&](const Access &Load) {
           return Load.Loaded && Load.Memory == Store->Memory &&
                  Load.Offset == Store->Offset &&
                  llvm::any_of(Store->Stored->Monomials,
                               [&](const Monomial &Part) {
                                 return Part.Factors.size() == 1 &&
                                        Part.Factors[0]->Self == Load.Loaded;
                               });
         });
}

Ruling hasPathWithoutWrite(Inspection &Run, const Launch &In,
                           const Access &Fetch) {
  Condition When = Run.onHost(Fetch.When);
  for (const Object *Other : Run.kinOf(Fetch.Memory))
    if (Other != Fetch.Memory &&
        Run.lastWrite(Other, In.Time, Run.Terms.always()))
      return false;
  Condition Unwritten = Fetch.When;
  for (const Touch &Write : Run.writesTo(Fetch.Memory)) {
    if (Write.At->Time > In.Time || Unwritten->isFalse())
      break;
    Condition Both = Run.Terms.both(Write.When, When);
    if (Both->isFalse() || (Write.At != &In && accumulates(Write)) ||
        (Write.At == &In && Run.Meetings.of(Both, In, *Write.ByAccess, In,
                                            Fetch) == Overlap::Disjoint))
      continue;
    // A write in this launch is for the rules on coherence to judge, and a loop
    // that may run no iteration is no reason to think that it does.
    if (Write.At == &In || Write.At->dependsOnIterationCount() ||
        Write.At->followsSkippedIterations() ||
        Run.Terms.given(Fetch.When, In.When)->has(Data))
      return false;
    Unwritten = Run.Terms.without(Unwritten, Write.When);
  }
  if (Unwritten == Fetch.When)
    return true;
  return Run.isEvident(Run.Terms.both(Unwritten, Run.hasThreads(In)), When,
                       Lost | Foreign);
}

Ruling hasAllWritesInView(Inspection &Run, const Launch &In,
                          const Access &Fetch, bool IsShort) {
  const Object &Memory = *Fetch.Memory;
  Span Life{Memory.Allocated->Time, In.Time + 1, Run.onHost(Fetch.When)};
  // The caller picks the arguments with which the library fills it.
  Life.TrustsCallerWithPrivate =
      !IsShort && Run.lastWrite(&Memory, In.Time, Run.Terms.always());
  // A helper that was skipped may have filled pinned or managed memory.
  if (Memory.Kind != ObjectKind::Device && Memory.Kind != ObjectKind::Array)
    for (const Transfer &Each : Run.Events.Transfers)
      if (!Each.To && !Each.From && Each.Time > Life.After &&
          Each.Time < In.Time)
        return UnknownReason{UnknownReason::Imprecision, Each.Where};
  return Run.isFullySeen(&Memory, Life)
      .andAlso([&] { return Run.hasNoStrayWrite(Memory, Life); })
      .andAlso([&] { return Run.isAlone(In); })
      .andAlso([&] { return Run.followsNoSkip(In, Fetch); });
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
                  Only->Extent != Fill->Extent)) ||
        (Fetch.Texture->Shape == Layout::Array && !Fill->startsArray()))
      return nullptr;
    Only = Fill;
  }
  return Only;
}

/// Whether \p Fill was given a number of texels where bytes are expected.
bool countsTexels(Inspection &Run, const Transfer &Fill, const Access &Fetch) {
  Algebra &Terms = Run.Terms;
  const Binding &Bound = *Fetch.Texture;
  const Allocation &Made = *Fetch.Memory->Allocated;
  if (Bound.Shape == Layout::Linear)
    return Fill.Size && !Fill.Size->isConstant() && !Fill.Size->has(Lost) &&
           Fill.Size != Made.Size && Fetch.Size > 1 &&
           Fill.Offset == Bound.Offset && Fetch.Texels[0]->has(Varies) &&
           Terms.multiply(Fill.Size, Fetch.Size) == Bound.Size;
  Term Width = Bound.Shape == Layout::Array ? Made.Extent[0] : Bound.Width;
  // An allocation that is just as narrow is texture-extent's.
  if (!Fill.Extent[0] || !Width || Fill.Extent[0]->has(Lost) ||
      Fetch.Size == 1 || Made.RowSize == Width || Fill.Offset != Bound.Offset ||
      !Fetch.Texels[0]->has(Varies))
    return false;
  Term Texel = Fetch.Texels[0];
  if (Fill.Extent[0] != Width) {
    if (!Made.Extent[1] ||
        Fill.Extent[0] != Terms.multiply(Width, Made.Extent[1]))
      return false;
    Texel = Terms.add(Texel, Terms.multiply(Fetch.Texels[1], Width));
  }
  // Two constants may be equal by chance, so then the fetch must go twice as
  // far.
  int64_t Last = Terms.bounds(Texel, Fetch.When).High;
  return !Fill.Extent[0]->isConstant() ||
         (Last < Infinity &&
          Last + 1 >= 2 * Fill.Extent[0]->Constant / Fetch.Size);
}

/// Whether the fetch goes well past all that \p Fill wrote of linear memory.
Ruling stopsShort(Inspection &Run, FetchRanges &Ranges, const Transfer &Fill,
                  const Launch &In, const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  // A binding or an allocation that is just as short is texture-extent's.
  return Ruling(Fill.Size && Fill.Offset == Bound.Offset &&
                Fill.Size != Bound.Size &&
                Fill.Size != Fetch.Memory->Allocated->Size &&
                !Run.Terms.given(Fetch.When, In.When)->has(Data))
      .andAlso([&] {
        return Ranges.goesWellPast(In, Fetch, Fill.Offset, Fill.Size);
      });
}

/// The same for the rows or slices, along \p Axis, that \p Fill wrote.
Ruling leavesOut(Inspection &Run, FetchRanges &Ranges, const Transfer &Fill,
                 const Launch &In, const Access &Fetch, size_t Axis) {
  const Binding &Bound = *Fetch.Texture;
  const bool IsArray = Bound.Shape == Layout::Array;
  Term All = IsArray ? Fetch.Memory->Allocated->Extent[Axis] : Bound.Height;
  Term Filled = Fill.Extent[Axis];
  // A fetch past the texture's end is clamped, or wraps.
  return Ruling(Axis < Fetch.Form.Dimensions && !Fetch.Form.IsCubemap &&
                Fill.Offset == Bound.Offset &&
                (IsArray || Fill.Destination.Pitch == Bound.Pitch) &&
                exceeds(Run, All, Filled, Bound.When).isYes() &&
                !Run.Terms.given(Fetch.When, In.When)->has(Data))
      .andAlso([&] {
        Access Along = Fetch;
        Along.Offset = Fetch.Texels[Axis];
        Along.Size = 1;
        return Ranges.goesWellPast(In, Along, Run.Terms.constant(0), Filled);
      });
}

/// The write before \p In that reaches furthest, and where it ends. Null unless
/// all have a constant bound.
std::pair<const Touch *, int64_t>
furthestWrite(Inspection &Run, const Launch &In, const Access &Fetch) {
  std::pair<const Touch *, int64_t> Furthest;
  for (const Touch &Write : Run.writesTo(Fetch.Memory)) {
    if (Write.At->Time > In.Time)
      break;
    const Access *Store = Write.ByAccess;
    const Transfer *Fill = Write.ByTransfer;
    if (Write.At == &In || Write.At->followsSkippedIterations() ||
        Write.At->dependsOnIterationCount() ||
        (Store ? !Write.ByLaunch->Doubts.empty()
               : Fill->How > Transfer::Fill || !Fill->Size))
      return {};
    Term End = Store ? Run.Terms.add(Store->Offset, Store->Size)
                     : Run.Terms.add(Fill->Offset, Fill->Size);
    const int64_t Most =
        Run.Terms.bounds(End, Store ? Store->When : Fill->When).High;
    if (Most == Infinity)
      return {};
    if (Most > Furthest.second)
      Furthest = {&Write, Most};
  }
  return Furthest;
}

/// Reports a fetch of linear memory that goes well past all its producers.
void checkProducers(Inspection &Run, FetchRanges &Ranges, const Launch &In,
                    const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  if (Bound.Shape != Layout::Linear || !Bound.Offset->is(0) ||
      Run.Terms.given(Fetch.When, In.When)->has(Data))
    return;
  const auto [Last, End] = furthestWrite(Run, In, Fetch);
  auto IsLarger = [&](Term Size) {
    return !Size || Run.Terms.bounds(Size, Bound.When).Low > End;
  };
  Term Written = Run.Terms.constant(End);
  if (!Last || !IsLarger(Bound.Size) ||
      !IsLarger(Fetch.Memory->Allocated->Size) ||
      !Run.confirms(
          Ranges.goesWellPast(In, Fetch, Bound.Offset, Written)
              .andAlso(
                  [&] { return hasAllWritesInView(Run, In, Fetch, false); })
              .andAlso([&] { return Run.isEvident(Fetch.When, In.When); })))
    return;
  Run.report(*In.Where, describe(In) + " fetches a part of " +
                            describeMemory(Bound) + " that nothing has written")
      .causedBy({Last->At->Where})
      .binding(Bound)
      .note(Last->At->Where,
            "no write goes further than this one" + inParentheses(Written))
      .fetch(Fetch)
      .context(In)
      .advise("write all that is fetched, or clear the memory first");
}

void reportUnwritten(Inspection &Run, const Launch &In, const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  const Touch *Sum = Run.lastWrite(Fetch.Memory, In.Time, In.When);
  Run.report(*In.Where, describe(In) + " fetches " + describeMemory(Bound) +
                            " through " + describe(Bound) +
                            " before anything has written it")
      .causedBy(*Fetch.Memory->Allocated)
      .binding(Bound)
      .note(Sum && accumulates(*Sum) ? Sum->At->Where : nullptr,
            "this only builds on what the memory held")
      .fetch(Fetch)
      .context(In)
      .advise("copy the data there or clear it before this launch, or fetch "
              "from the memory that has the data");
}

void reportShortFill(Inspection &Run, const Transfer &Fill, const Launch &In,
                     const Access &Fetch) {
  const Binding &Bound = *Fetch.Texture;
  const bool LacksRows =
      Bound.Shape != Layout::Linear && !countsTexels(Run, Fill, Fetch);
  Run.report(*In.Where, describe(In) + " fetches a part of " +
                            describeMemory(Bound) + " that nothing has written")
      .causedBy({Fill.Where})
      .binding(Bound)
      .note(Fill.Where,
            LacksRows
                ? "this writes too few rows or slices"
                : "this writes too little" +
                      inParentheses(Fill.Size ? Fill.Size : Fill.Extent[0]))
      .fetch(Fetch)
      .context(In)
      .advise(LacksRows ? "write all the rows and slices that are fetched"
                        : "write all that is fetched; the size is in bytes, "
                          "the number of "
                          "texels times " +
                              std::to_string(Fetch.Size));
}

} // namespace

void checkUnfilled(Inspection &Run) {
  FetchRanges Ranges(Run.Terms);
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (!Fetch.isCachedRead() || !Fetch.Memory->Allocated ||
        Fetch.Memory->isPageableHostMemory() ||
        Run.followsNoSkip(In, Fetch).isNo())
      return;
    const Transfer *Short = nullptr;
    Ruling IsUnwritten = hasPathWithoutWrite(Run, In, Fetch).orElse([&] {
      const Transfer *Only = onlyFill(Run, In, Fetch);
      if (!Only || Fetch.Kind != AccessKind::Fetch)
        return Ruling(false);
      Ruling IsShort = Ruling(countsTexels(Run, *Only, Fetch)).orElse([&] {
        return Fetch.Texture->Shape == Layout::Linear
                   ? stopsShort(Run, Ranges, *Only, In, Fetch)
                   : leavesOut(Run, Ranges, *Only, In, Fetch, 1).orElse([&] {
                       return leavesOut(Run, Ranges, *Only, In, Fetch, 2);
                     });
      });
      if (IsShort.isYes())
        Short = Only;
      return IsShort;
    });
    if (IsUnwritten.isNo() && !onlyFill(Run, In, Fetch))
      checkProducers(Run, Ranges, In, Fetch);
    if (!Run.confirms(
            IsUnwritten
                .andAlso(
                    [&] { return hasAllWritesInView(Run, In, Fetch, Short); })
                .andAlso([&] { return Run.isEvident(Fetch.When, In.When); })))
      return;
    if (Short)
      reportShortFill(Run, *Short, In, Fetch);
    else
      reportUnwritten(Run, In, Fetch);
  });
}

} // namespace ttidy::analysis::rules
