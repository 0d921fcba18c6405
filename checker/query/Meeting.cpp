#include "checker/query/Meeting.h"
#include "llvm/ADT/STLExtras.h"

namespace ttidy::analysis {
namespace {

/// Judges the instances of a write and a read under one scenario.
class Meeting {
public:
  Meeting(Algebra &Terms, ThreadSampler &Sampler, const GuardedAccess &Write,
          const GuardedAccess &Read)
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
    for (const ThreadSample &Reading : *Reads) {
      while (First != Writes->end() &&
             First->Offset + static_cast<double>(Write.Of->Size) <=
                 Reading.Offset)
        ++First;
      for (auto Each = First; Each != Writes->end() && meet(*Each, Reading);
           ++Each)
        if (Worst == Overlap::OtherThread)
          return Worst;
    }
    forSome(*Reads, [&](const ThreadSample &Reading) {
      if (auto Writing = Sampler.solve(Write, Reading.Offset))
        meet(*Writing, Reading);
    });
    forSome(*Writes, [&](const ThreadSample &Writing) {
      if (auto Reading = Sampler.solve(Read, Writing.Offset))
        meet(Writing, *Reading);
    });
    return Worst;
  }

  /// The same for all instances. Nothing if they are too many, or not known.
  std::optional<Overlap> judgeAll(int64_t &InstancesLeft) {
    std::vector<double> Written;
    if (!Sampler.forAll(Write, InstancesLeft, [&](const ThreadSample &Each) {
          Written.push_back(Each.Offset);
        }))
      return std::nullopt;
    llvm::sort(Written);
    std::optional<ThreadSample> Reading;
    if (!Sampler.forAll(Read, InstancesLeft, [&](const ThreadSample &Each) {
          auto Next = llvm::upper_bound(
              Written, Each.Offset - static_cast<double>(Write.Of->Size));
          if (!Reading && Next != Written.end() &&
              *Next < Each.Offset + static_cast<double>(Read.Of->Size))
            Reading = Each;
        }))
      return std::nullopt;
    if (!Reading)
      return Overlap::Disjoint;
    Sampler.forAll(Write, InstancesLeft,
                   [&](const ThreadSample &Each) { meet(Each, *Reading); });
    return Worst == Overlap::Disjoint ? std::nullopt : std::optional(Worst);
  }

private:
  static void forSome(llvm::ArrayRef<ThreadSample> All,
                      llvm::function_ref<void(const ThreadSample &)> Visit) {
    for (size_t At = 0; At < All.size();
         At += 1 + (All.size() / limit::SolvedInstances))
      Visit(All[At]);
  }

  bool meet(const ThreadSample &Writing, const ThreadSample &Reading) {
    if (Writing.Offset >= Reading.Offset + static_cast<double>(Read.Of->Size) ||
        Reading.Offset >= Writing.Offset + static_cast<double>(Write.Of->Size))
      return false;
    Worst =
        std::max(Worst, Write.In != Read.In || Writing.Thread != Reading.Thread
                            ? Overlap::OtherThread
                            : inOneThread(Writing, Reading));
    return true;
  }

  Overlap inOneThread(const ThreadSample &Writing,
                      const ThreadSample &Reading) {
    for (size_t Level = 0;
         Level < std::min(WriteLoops.size(), ReadLoops.size()) &&
         WriteLoops[Level] == ReadLoops[Level];
         ++Level) {
      if (Writing.Iterations[Level] > Reading.Iterations[Level])
        return Overlap::OwnElement;
      if (Writing.Iterations[Level] < Reading.Iterations[Level])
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
  const GuardedAccess &Write;
  const GuardedAccess &Read;
  llvm::SmallVector<const KernelLoop *, 4> WriteLoops, ReadLoops;
  bool ShareAPath;
  Overlap Worst = Overlap::Disjoint;
};

/// Whether the two offsets are one expression, with their loops in step.
/// Trying arbitrary round numbers sees through `pitch / 4 * 4`.
bool haveOneShape(const GuardedAccess &Write, const GuardedAccess &Read) {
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
    for (const GuardedAccess *Each : {&Write, &Read})
      for (const KernelLoop *Loop : loopsAround(*Each->Of))
        Values.assign(Loop->Counter->asAtom(), Trial - 1);
    std::optional<double> Written = Values.value(Write.Offset);
    std::optional<double> Fetched = Values.value(Read.Offset);
    if (!Written || !Fetched ||
        *Written - *Fetched >= static_cast<double>(Read.Of->Size) ||
        *Fetched - *Written >= static_cast<double>(Write.Of->Size))
      return false;
  }
  return true;
}

/// Whether one is shifted against the other by a number that is no input, for
/// which the sampler's values are mere guesses.
bool restsOnAGuess(Algebra &Terms, const GuardedAccess &Write,
                   const GuardedAccess &Read) {
  Term Shift = Terms.subtract(Terms.uniformPart(Write.Offset),
                              Terms.uniformPart(Read.Offset));
  AtomSet OfShift;
  AtomSet OfWrite;
  AtomSet OfRead;
  collectUnknowns(Shift, OfShift);
  collectUnknowns(Write.Offset, OfWrite);
  collectUnknowns(Read.Offset, OfRead);
  return llvm::any_of(OfShift, [&](const Atom *Each) {
    return Each->has(Lost | Foreign) &&
           OfWrite.contains(Each) != OfRead.contains(Each);
  });
}

} // namespace

Overlap overlapByTrying(Algebra &Terms, Condition When,
                        const GuardedAccess &Write, const GuardedAccess &Read,
                        int64_t &InstancesLeft) {
  ThreadSampler Sampler(Terms, When, {Write, Read});
  // One index for both is the thread's own under any sizes that make it so.
  bool IsOneShape = Write.In == Read.In && haveOneShape(Write, Read);
  std::optional<Overlap> Agreed;
  // Two indices may meet only in one thread because the sizes gave one block.
  for (unsigned Scenario = 0;
       Scenario < (IsOneShape || Agreed == Overlap::OwnElement
                       ? Sampler.allScenarios()
                       : Sampler.ordinaryScenarios());
       ++Scenario) {
    // The sizes may be too large for either to run, past a binding's end, say.
    std::optional<Overlap> Found;
    for (int64_t Divisor : {1, 16})
      if (!Found && (Divisor == 1 || !Sampler.unknowns().empty())) {
        Sampler.choose(Scenario, Divisor);
        Found = Meeting(Terms, Sampler, Write, Read).judge();
      }
    if (!Found || (!IsOneShape && Scenario >= Sampler.ordinaryScenarios() &&
                   Found == Overlap::Disjoint))
      continue;
    if (IsOneShape && *Found != Overlap::OtherThread) {
      Agreed = Found;
      break;
    }
    Agreed = Agreed && Agreed != Found ? Overlap::Undecided : *Found;
  }
  if (Agreed == Overlap::OtherThread && restsOnAGuess(Terms, Write, Read))
    return Overlap::Undecided;
  if (Agreed && *Agreed != Overlap::Disjoint)
    return *Agreed;
  return Meeting(Terms, Sampler, Write, Read)
      .judgeAll(InstancesLeft)
      .value_or(Overlap::Unproven);
}

} // namespace ttidy::analysis
