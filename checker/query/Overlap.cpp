#include "checker/query/Overlap.h"
#include "checker/query/AccessKey.h"
#include "checker/query/Meeting.h"
#include "checker/query/Separation.h"
#include "llvm/ADT/STLExtras.h"

namespace ttidy::analysis {
namespace {

GuardedAccess footprintOf(Algebra &Terms, Condition When, const Launch &In,
                          const Access &Of) {
  Condition Guard = Terms.both(Of.When, When);
  return {&In, &Of, Terms.under(Of.Offset, Guard), Terms.given(Guard, When)};
}

/// What bounds and sizes a fetch is held to: outside them it reads no memory.
Condition withinBinding(Algebra &Terms, const Access &Fetch) {
  const Binding *Bound = Fetch.Texture;
  Condition Inside = Terms.always();
  if (!Bound || Bound->Shape == Layout::Array)
    return Inside;
  auto Confine = [&](Term Index, Term Limit) {
    if (Index->IsReal || Index->has(Data))
      return;
    Inside = Terms.without(Inside, Terms.less(Index, Terms.constant(0)));
    if (Limit && Limit->isConstant())
      Inside = Terms.both(Inside, Terms.less(Index, Limit));
  };
  if (Bound->Shape == Layout::Linear) {
    Confine(Terms.multiply(Fetch.Texels[0], Fetch.Size),
            Bound->Size ? Terms.add(Bound->Size, Bound->Shift) : nullptr);
  } else {
    Confine(Fetch.Texels[0], Bound->Width);
    Confine(Fetch.Texels[1], Bound->Height);
  }
  return Inside;
}

/// Two pointers into one allocation, with an index from data behind one of
/// them. They name two arrays if the distance between them leaves room for
/// that.
bool leavesRoomForAnArray(Algebra &Terms, Condition When,
                          const GuardedAccess &Write,
                          const GuardedAccess &Read) {
  Term Distance = Terms.subtract(Terms.uniformPart(Write.Offset),
                                 Terms.uniformPart(Read.Offset));
  if (!Distance->isConstant())
    return true;
  const GuardedAccess &Direct = Write.Offset->has(Data) ? Read : Write;
  Interval Covered = Terms.bounds(
      Terms.subtract(Direct.Offset, Terms.uniformPart(Direct.Offset)),
      Terms.both(Direct.Of->When, When));
  // Without a known length, anything but a few elements may be an array.
  constexpr int64_t FewElements = 16;
  return std::abs(Distance->Constant) > (Covered.isBounded()
                                             ? Covered.High - Covered.Low
                                             : FewElements * Direct.Of->Size);
}

bool isLost(const Dependence &Index) {
  return Index.has(Lost) && Index.has(Data);
}

/// An index from data counts up from its pointer; one that was lost need not.
bool mayCountDown(Algebra &Terms, Term Offset) {
  const Term Unknown = Terms.filter(Offset, [](const Monomial &Part) {
    return llvm::any_of(Part.Factors, [](auto *F) { return isLost(*F); });
  });
  return Terms.boundsAsSizes(Unknown, Terms.always(), Lost).Low < 0;
}

/// Whether a write to its memory can miss \p Bound, for all that is known.
bool leavesMemoryOut(Algebra &Terms, const Binding &Bound) {
  const Allocation *Made = Bound.Memory->Allocated;
  const Term Span = Bound.span(Terms);
  return !Bound.Offset->is(0) ||
         (Made && Made->Size && Span &&
          Terms.boundsAsSizes(Terms.subtract(Made->Size, Span), Bound.When)
                  .Low > 0);
}

} // namespace

Overlap Overlaps::remember(std::vector<int64_t> Key,
                           llvm::function_ref<Overlap()> Find) {
  if (auto Found = Known.find(Key); Found != Known.end())
    return Found->second;
  Overlap Result = Find();
  if (!Terms.isExhausted())
    Known.emplace(std::move(Key), Result);
  return Result;
}

Overlap Overlaps::of(Condition When, const Launch &In, const Access &Touch,
                     Term Start, Term Size) {
  Fingerprint Key;
  describeAccess(Key.add(When).add(Start).add(Size), In, Touch);
  return remember(Key.take(),
                  [&] { return compare(When, In, Touch, Start, Size); });
}

Overlap Overlaps::of(Condition When, const Launch &Writer, const Access &Write,
                     const Launch &Reader, const Access &Read) {
  Fingerprint Key;
  Key.add(int64_t{&Writer == &Reader ? (Write.Order < Read.Order ? 1 : 2) : 3});
  describeAccess(Key.add(When), Writer, Write);
  describeAccess(Key, Reader, Read);
  return remember(Key.take(),
                  [&] { return compare(When, Writer, Write, Reader, Read); });
}

Overlap Overlaps::compare(Condition When, const Launch &In, const Access &Touch,
                          Term Start, Term Size) {
  GuardedAccess Inner = footprintOf(Terms, When, In, Touch);
  Condition Guard = Terms.both(Touch.When, When);
  if (mayCountDown(Terms, Inner.Offset))
    return Overlap::Unproven;
  Term End = Size ? Terms.add(Start, Size) : nullptr;
  Term Least = withoutData(Terms, Inner.Offset);
  bool IsExact = Least == Inner.Offset;
  if (isNeverPositive(
          Terms, Terms.add(Terms.subtract(Inner.Offset, Start), Touch.Size), In,
          Guard) ||
      (End && isNeverPositive(Terms, Terms.subtract(End, Least), In, Guard)))
    return Overlap::Disjoint;

  Inner.Offset = Least;
  ThreadSampler Sampler(Terms, When, Inner, {Start, End ? End : Start});
  unsigned Hits = 0;
  std::optional<double> Low;
  std::optional<double> High;
  auto IsInside = [&](const ThreadSample &Each) {
    return Each.Offset + static_cast<double>(Touch.Size) > *Low &&
           Each.Offset < *High;
  };
  for (unsigned Scenario = 0; Scenario < Sampler.ordinaryScenarios();
       ++Scenario) {
    Sampler.choose(Scenario);
    auto Instances = Sampler.sample(Inner);
    Low = Sampler.value(Start);
    High = End ? Sampler.value(End) : std::numeric_limits<double>::infinity();
    if (!Instances || !Low || !High)
      return Overlap::Undecided;
    if (auto AtStart = Sampler.solve(Inner, *Low))
      Instances->push_back(*AtStart);
    Hits += llvm::any_of(*Instances, IsInside);
  }
  if (Hits > 0)
    return IsExact && Hits == Sampler.ordinaryScenarios() ? Overlap::OtherThread
                                                          : Overlap::Undecided;
  if (!IsExact ||
      !Sampler.forAll(Inner, InstancesLeft, [&](const ThreadSample &Each) {
        Hits |= IsInside(Each) ? 1 : 0;
      }))
    return Overlap::Unproven;
  return Hits ? Overlap::OtherThread : Overlap::Disjoint;
}

Overlap Overlaps::compare(Condition When, const Launch &Writer,
                          const Access &Write, const Launch &Reader,
                          const Access &Read) {
  GuardedAccess Writing = footprintOf(Terms, When, Writer, Write);
  GuardedAccess Reading = footprintOf(Terms, When, Reader, Read);
  const Binding *Bound = Read.Texture;
  // An index from a table need not count up, and one of them is known.
  if (Read.FirstTexel) {
    Term First = Terms.add(Terms.subtract(Bound->Offset, Bound->Shift),
                           Terms.multiply(Read.FirstTexel, Read.Size));
    if (Terms.bounds(Terms.subtract(First, Terms.uniformPart(Reading.Offset)))
                .High < 0 &&
        of(When, Writer, Write, First, Terms.constant(Read.Size)) ==
            Overlap::OtherThread)
      return Overlap::Undecided;
  }
  const bool CountUp = !mayCountDown(Terms, Writing.Offset) &&
                       !mayCountDown(Terms, Reading.Offset);
  if (areApart(Terms, When, Writing, Reading, CountUp))
    return Overlap::Disjoint;
  Overlap InBinding = Overlap::Undecided;
  if (Bound && Bound->Shape != Layout::Array) {
    Term Span = Bound->span(Terms);
    // A size that the write knows nothing of can't be weighed against it.
    bool IsComparable = Span && (Span->isConstant() || !Bound->Offset->is(0) ||
                                 !Terms.uniformPart(Writing.Offset)->is(0));
    InBinding =
        of(When, Writer, Write, Bound->Offset, IsComparable ? Span : nullptr);
    if (InBinding == Overlap::Disjoint)
      return InBinding;
    if (isLost(*Writing.Offset))
      return leavesMemoryOut(Terms, *Bound) ? Overlap::Unproven
                                            : Overlap::Undecided;
  }
  if (mayHaveSmallerTexels(Read, Write))
    return Overlap::Unproven;
  // Without a binding the indices are all the evidence, and a lost one is none.
  if (!Bound && (isLost(*Writing.Offset) || isLost(*Reading.Offset)))
    return Overlap::Unproven;
  if (Writing.Offset->has(Data) || Reading.Offset->has(Data))
    return InBinding == Overlap::Unproven ||
                   (!Bound &&
                    leavesRoomForAnArray(Terms, When, Writing, Reading))
               ? Overlap::Unproven
               : Overlap::Undecided;
  Reading.Guard = Terms.both(Reading.Guard, withinBinding(Terms, Read));
  Overlap Found = overlapByTrying(Terms, When, Writing, Reading, InstancesLeft);
  if (Found == Overlap::Undecided && InBinding == Overlap::Unproven)
    return InBinding;
  return Found == Overlap::OwnElement && readsNeighbours(Read)
             ? Overlap::OtherThread
             : Found;
}

} // namespace ttidy::analysis
