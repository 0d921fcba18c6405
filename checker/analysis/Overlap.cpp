#include "checker/analysis/Overlap.h"
#include "checker/analysis/ThreadSampler.h"
#include "llvm/ADT/STLExtras.h"
#include <numeric>

namespace ttidy::analysis {
namespace {

/// How many instances of one access the other is solved for.
constexpr size_t SolvedInstances = 48;

Footprint footprintOf(Algebra &Terms, Condition When, const Launch &In,
                      const Access &Of) {
  Condition Guard = Terms.both(Of.When, When);
  return {&In, &Of, Terms.under(Of.Offset, Guard), Terms.given(Guard, When)};
}

Term varyingPart(Algebra &Terms, Term Value) {
  return Terms.subtract(Value, Terms.uniformPart(Value));
}

/// The bounds of \p Value less \p Origin, a uniform term.
Interval relativeBounds(Algebra &Terms, Term Value, Term Origin,
                        Condition Guard) {
  return Terms.bounds(Terms.subtract(Value, Origin), Guard);
}

/// Whether [A, A + SizeA) and [B, B + SizeB) are apart for any two threads.
bool areApart(Algebra &Terms, Term A, int64_t SizeA, Condition GuardA, Term B,
              int64_t SizeB, Condition GuardB) {
  for (Term Origin : {Terms.uniformPart(A), Terms.uniformPart(B)}) {
    Interval X =
        relativeBounds(Terms, A, Origin, GuardA) + Interval{0, SizeA - 1};
    Interval Y =
        relativeBounds(Terms, B, Origin, GuardB) + Interval{0, SizeB - 1};
    if (X.meet(Y).isEmpty())
      return true;
  }
  // Interleaved fields, or even and odd elements.
  Term Shift = Terms.subtract(Terms.uniformPart(A), Terms.uniformPart(B));
  int64_t Stride = std::gcd(std::gcd(strideOf(varyingPart(Terms, A)),
                                     strideOf(varyingPart(Terms, B))),
                            strideOf(Shift));
  if (Stride == 0)
    return false;
  int64_t Phase = floorModulo(Shift->Constant, Stride);
  return Phase >= SizeB && Phase + SizeA <= Stride;
}

bool areOnDifferentRowsOrLayers(Algebra &Terms, const Access &Write,
                                const Access &Read) {
  if (!Write.Texture || !Read.Texture || Write.Texture->Shape != Layout::Array)
    return false;
  for (size_t Axis = 1; Axis < 3; ++Axis)
    if (areApart(Terms, Write.Texels[Axis], 1, Write.When, Read.Texels[Axis], 1,
                 Read.When))
      return true;
  return false;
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

/// Judges the instances of a write and a read under one scenario.
class Meeting {
public:
  Meeting(Algebra &Terms, ThreadSampler &Sampler, const Footprint &Write,
          const Footprint &Read)
      : Terms(Terms), Sampler(Sampler), Write(Write), Read(Read),
        WriteLoops(loopsAround(*Write.Of)), ReadLoops(loopsAround(*Read.Of)),
        ShareAPath(Terms.intersects(Write.Of->When, Read.Of->When)) {}

  /// Nothing if one of the two never runs.
  std::optional<Overlap> judge() {
    auto Writes = Sampler.sample(Write);
    auto Reads = Sampler.sample(Read);
    if (!Writes || !Reads)
      return Overlap::Undecided;
    if (Writes->empty() || Reads->empty())
      return std::nullopt;
    auto First = Writes->begin();
    for (const Instance &Reading : *Reads) {
      while (First != Writes->end() &&
             First->Offset + static_cast<double>(Write.Of->Size) <=
                 Reading.Offset)
        ++First;
      for (auto Each = First; Each != Writes->end() && meet(*Each, Reading);
           ++Each)
        if (Worst == Overlap::OtherThread)
          return Worst;
    }
    forSome(*Reads, [&](const Instance &Reading) {
      if (auto Writing = Sampler.solve(Write, Reading.Offset))
        meet(*Writing, Reading);
    });
    forSome(*Writes, [&](const Instance &Writing) {
      if (auto Reading = Sampler.solve(Read, Writing.Offset))
        meet(Writing, *Reading);
    });
    return Worst;
  }

private:
  static void forSome(llvm::ArrayRef<Instance> All,
                      llvm::function_ref<void(const Instance &)> Visit) {
    for (size_t At = 0; At < All.size();
         At += 1 + (All.size() / SolvedInstances))
      Visit(All[At]);
  }

  bool meet(const Instance &Writing, const Instance &Reading) {
    if (Writing.Offset >= Reading.Offset + static_cast<double>(Read.Of->Size) ||
        Reading.Offset >= Writing.Offset + static_cast<double>(Write.Of->Size))
      return false;
    Worst =
        std::max(Worst, Write.In != Read.In || Writing.Thread != Reading.Thread
                            ? Overlap::OtherThread
                            : inOneThread(Writing, Reading));
    return true;
  }

  Overlap inOneThread(const Instance &Writing, const Instance &Reading) {
    for (size_t Level = 0;
         Level < std::min(WriteLoops.size(), ReadLoops.size()) &&
         WriteLoops[Level] == ReadLoops[Level];
         ++Level) {
      if (Writing.Trips[Level] > Reading.Trips[Level])
        return Overlap::OwnElement;
      if (Writing.Trips[Level] < Reading.Trips[Level])
        return Terms.intersects(Write.Of->When, WriteLoops[Level]->Repeats)
                   ? Overlap::OwnStoreFirst
                   : Overlap::Disjoint;
    }
    if (!ShareAPath)
      return Overlap::Disjoint;
    return Write.Of->Order < Read.Of->Order ? Overlap::OwnStoreFirst
                                            : Overlap::OwnElement;
  }

  Algebra &Terms;
  ThreadSampler &Sampler;
  const Footprint &Write;
  const Footprint &Read;
  llvm::SmallVector<const KernelLoop *, 4> WriteLoops, ReadLoops;
  bool ShareAPath;
  Overlap Worst = Overlap::Disjoint;
};

/// Whether the two offsets are one expression, but for their loops' counters.
/// Trying arbitrary round numbers sees through `pitch / 4 * 4`.
bool haveOneShape(const Footprint &Write, const Footprint &Read) {
  AtomSet Unknowns;
  collectUnknowns(Write.Offset, Unknowns);
  collectUnknowns(Read.Offset, Unknowns);
  for (int Trial : {1, 2}) {
    Evaluator Values;
    for (auto [Position, Each] : llvm::enumerate(Unknowns)) {
      auto Arbitrary = static_cast<double>(
          ((Position + 1) * (Position + 4) * Trial) % 61 + 1);
      Values.assign(Each, Each->has(Varies) ? Arbitrary : 512 * Arbitrary);
    }
    for (const Footprint *Each : {&Write, &Read})
      for (const KernelLoop *Loop : loopsAround(*Each->Of))
        Values.assign(Loop->Counter->asAtom(), 0);
    std::optional<double> Written = Values.value(Write.Offset);
    std::optional<double> Fetched = Values.value(Read.Offset);
    if (!Written || !Fetched ||
        *Written - *Fetched >= static_cast<double>(Read.Of->Size) ||
        *Fetched - *Written >= static_cast<double>(Write.Of->Size))
      return false;
  }
  return true;
}

Overlap overlapBySampling(Algebra &Terms, Condition When,
                          const Footprint &Write, const Footprint &Read) {
  ThreadSampler Sampler(Terms, When, {Write, Read});
  // One index for both is the thread's own under any sizes that make it so.
  bool IsOneShape = Write.In == Read.In && haveOneShape(Write, Read);
  unsigned Scenarios =
      IsOneShape ? Sampler.allScenarios() : Sampler.ordinaryScenarios();
  std::optional<Overlap> Agreed;
  for (unsigned Scenario = 0; Scenario < Scenarios; ++Scenario) {
    Sampler.choose(Scenario);
    std::optional<Overlap> Verdict =
        Meeting(Terms, Sampler, Write, Read).judge();
    if (!Verdict)
      continue;
    if (IsOneShape && *Verdict != Overlap::OtherThread)
      return *Verdict;
    Agreed = Agreed && Agreed != Verdict ? Overlap::Undecided : *Verdict;
  }
  return Agreed.value_or(Overlap::Disjoint);
}

bool readsNeighbours(const Access &Read) {
  if (Read.Kind != AccessKind::Fetch || Read.Texture->Shape == Layout::Linear)
    return false;
  Term Filter = Read.Sampling->LinearFilter.Is;
  return Read.Form.IsGather || (Filter && Filter->is(1));
}

} // namespace

Overlap overlapOf(Algebra &Terms, Condition When, const Launch &In,
                  const Access &Touch, Term Start, Term Size) {
  Footprint Inner = footprintOf(Terms, When, In, Touch);
  Condition Guard = Terms.both(Touch.When, When);
  Term End = Size ? Terms.add(Start, Size) : nullptr;
  // An index that comes from data counts up from where its pointer points, and
  // is taken to stay within the part of an allocation that starts there.
  Term Known = Terms.add(
      Terms.filter(Inner.Offset,
                   [](const Monomial &Part) {
                     return llvm::none_of(Part.Factors, [](const Atom *Factor) {
                       return Factor->has(Data);
                     });
                   }),
      Inner.Offset->Constant);
  bool IsExact = Known == Inner.Offset;
  Inner.Offset = Known;
  if (relativeBounds(Terms, Known, Start, Guard).High <= -Touch.Size ||
      (End && relativeBounds(Terms, Known, End, Guard).Low >= 0))
    return Overlap::Disjoint;

  ThreadSampler Sampler(Terms, When, Inner, {Start, End ? End : Start});
  unsigned Hits = 0;
  for (unsigned Scenario = 0; Scenario < Sampler.ordinaryScenarios();
       ++Scenario) {
    Sampler.choose(Scenario);
    auto Instances = Sampler.sample(Inner);
    std::optional<double> Low = Sampler.value(Start);
    std::optional<double> High = End ? Sampler.value(End) : 1e18;
    if (!Instances || !Low || !High)
      return Overlap::Undecided;
    if (auto AtStart = Sampler.solve(Inner, *Low))
      Instances->push_back(*AtStart);
    Hits += llvm::any_of(*Instances, [&](const Instance &Each) {
      return Each.Offset + static_cast<double>(Touch.Size) > *Low &&
             Each.Offset < *High;
    });
  }
  if (Hits == 0)
    return Overlap::Disjoint;
  return IsExact && Hits == Sampler.ordinaryScenarios() ? Overlap::OtherThread
                                                        : Overlap::Undecided;
}

Overlap overlapOf(Algebra &Terms, Condition When, const Launch &Writer,
                  const Access &Write, const Launch &Reader,
                  const Access &Read) {
  Footprint Writing = footprintOf(Terms, When, Writer, Write);
  Footprint Reading = footprintOf(Terms, When, Reader, Read);
  if (areOnDifferentRowsOrLayers(Terms, Write, Read) ||
      areApart(Terms, Writing.Offset, Write.Size, Terms.both(Write.When, When),
               Reading.Offset, Read.Size, Terms.both(Read.When, When)))
    return Overlap::Disjoint;
  const Binding *Bound = Read.Texture;
  if (Bound && Bound->Shape != Layout::Array) {
    Term Span = Bound->span(Terms);
    // A size that the write knows nothing of can't be weighed against it.
    bool IsComparable = Span && (Span->isConstant() || !Bound->Offset->is(0) ||
                                 !Terms.uniformPart(Writing.Offset)->is(0));
    if (overlapOf(Terms, When, Writer, Write, Bound->Offset,
                  IsComparable ? Span : nullptr) == Overlap::Disjoint)
      return Overlap::Disjoint;
  }
  if (Writing.Offset->has(Data) || Reading.Offset->has(Data)) {
    // Two pointers into one allocation name two arrays, wherever they lead.
    Term Gap = Terms.subtract(Terms.uniformPart(Writing.Offset),
                              Terms.uniformPart(Reading.Offset));
    bool AreTwoArrays =
        !Bound && (!Gap->isConstant() || std::abs(Gap->Constant) > 64);
    return AreTwoArrays ? Overlap::Disjoint : Overlap::Undecided;
  }
  Reading.Guard = Terms.both(Reading.Guard, withinBinding(Terms, Read));
  Overlap Verdict = overlapBySampling(Terms, When, Writing, Reading);
  return Verdict == Overlap::OwnElement && readsNeighbours(Read)
             ? Overlap::OtherThread
             : Verdict;
}

} // namespace ttidy::analysis
