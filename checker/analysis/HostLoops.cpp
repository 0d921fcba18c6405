// Loops on the host. The first few trips run as they are. What they show of
// each variable (it stays, it steps, it alternates) then gives the state before
// the last trip, which runs too, and the loop is left. If a later trip takes a
// branch that none of the first did, the loop begins anew there.
#include "checker/analysis/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

/// Enough to see three buffers rotate.
constexpr unsigned TripsWithEvents = 3;
constexpr unsigned TripsToSeeAStep = 2;
/// A loop that is known to be this short runs to its end while it is cheap.
constexpr int64_t MostUnrolledTrips = 16;
constexpr int64_t MostComputingTrips = 64;
constexpr uint64_t UnrolledStepsWithEvents = 40'000;
constexpr uint64_t UnrolledStepsWithout = 1'500;
constexpr uint64_t StepsOfAHeavyTrip = 150'000;
constexpr unsigned MostLeaps = 6;

} // namespace

class Interpreter::HostLoop {
public:
  HostLoop(Interpreter &Engine, Frame &Current, uint32_t Head,
           RareBranches &Branches, int64_t FirstTrip = 0, unsigned Leaps = 0)
      : Engine(Engine), State(Engine.State), Terms(Engine.Terms),
        Current(Current), Head(Head), End(Current.Function->Body[Head].Target),
        Where(State.site()), Outer(State.Trip), Entered(State.Path),
        FirstStep(Engine.Steps), FirstEvents(eventCount()),
        FirstTrip(FirstTrip), Leaps(Leaps), Branches(Branches) {}

  void run() {
    State.Store.openJournal();
    do {
      runTrip(Leaps > 0 && Tests.empty() ? 0 : nextNumber());
      Tests.push_back(Test);
      takeSnapshot();
    } while (!State.Path->isFalse() && wantsAnotherTrip());
    if (!State.Path->isFalse())
      skipAhead();
    State.Store.closeJournal();
  }

private:
  using Snapshot = llvm::DenseMap<Memory::Slot, Term>;

  size_t eventCount() const {
    const Trace &Log = State.Events;
    return Log.Launches.size() + Log.Bindings.size() + Log.Releases.size() +
           Log.Orderings.size() + Log.AllocationTargets.size();
  }

  Target targetOf(Memory::Slot Slot, Condition When) {
    return {When, std::get<0>(Slot), Terms.constant(std::get<1>(Slot))};
  }

  unsigned nextNumber() const {
    return static_cast<unsigned>(FirstTrip + std::ssize(Tests) + 1);
  }

  void runTrip(unsigned Number) {
    Branches.beginTrip(FirstTrip + std::ssize(Tests));
    llvm::SaveAndRestore Rare(Engine.Rare, &Branches);
    Test = {};
    llvm::SaveAndRestore Innermost(Current.Test, &Test);
    LoopTrip *This = State.keep(LoopTrip{Where, Number, Outer});
    llvm::SaveAndRestore<const LoopTrip *> Trip(State.Trip, This);
    This->MayNotRun = State.Path != Entered;
    Engine.run(Current, Head + 1, End);
    This->MayNotRun |= Test.Passes && Test.Passes->Variable;
  }

  void takeSnapshot() {
    Snapshot &Now = Snapshots.emplace_back();
    if (State.Path->isFalse())
      return;
    for (const auto &[Slot, Before] : State.Store.journal()) {
      Now[Slot] =
          State.Store.read(targetOf(Slot, State.Path), std::get<2>(Slot)).first;
      MovesPointers |= isPointerLike(Now[Slot]) &&
                       pointerBase(Now[Slot]) != pointerBase(Before);
    }
  }

  /// The number of trips that pass the loop's test, if its operands step
  /// evenly.
  Term tripCount() {
    if (Tests.size() < 2 || llvm::any_of(Tests, [](const LoopTest &Each) {
          return !Each.Difference || Each.Difference->IsReal;
        }))
      return nullptr;
    Term First = Terms.under(Tests[0].Difference, State.Path);
    Term Step = Terms.subtract(Tests.back().Difference,
                               Tests[Tests.size() - 2].Difference);
    if (!Step->isConstant() || Step->is(0) ||
        Terms.add(First, Terms.multiply(Step, std::ssize(Tests) - 1)) !=
            Tests.back().Difference)
      return nullptr;
    using enum ir::Operator;
    ir::Operator Op = Tests[0].Op;
    bool Rises = Step->Constant > 0;
    if (Op != NotEqual &&
        (Op == Equal || Rises != (Op == Less || Op == LessEqual)))
      return nullptr;
    Term Distance = Terms.add(Terms.multiply(First, Rises ? -1 : 1),
                              Op == LessEqual || Op == GreaterEqual ? 1 : 0);
    int64_t Stride = Rises ? Step->Constant : -Step->Constant;
    return Terms.apply(AtomKind::Quotient, Terms.add(Distance, Stride - 1),
                       Terms.constant(Stride));
  }

  bool matters() const { return MovesPointers || eventCount() != FirstEvents; }

  /// Whether a trip that we skip could do what none that we ran did, as in a
  /// search.
  bool hasInnerBranches() const {
    return llvm::any_of(
        llvm::ArrayRef(Current.Function->Body).slice(Head, End - Head),
        [](const ir::Instruction &Step) {
          return Step.Code == ir::Opcode::Branch && !Step.IsLoopTest;
        });
  }

  bool wantsAnotherTrip() {
    size_t Trips = Tests.size();
    uint64_t Spent = Engine.Steps - FirstStep;
    bool Matters = matters();
    if (Trips < TripsToSeeAStep)
      return Spent < 4 * StepsOfAHeavyTrip;
    if (Matters && Trips < TripsWithEvents)
      return Spent < 2 * StepsOfAHeavyTrip;
    Term Count = tripCount();
    // Sizes are often worked out bit by bit.
    int64_t Most = !Matters && State.Path == Entered ? MostComputingTrips
                                                     : MostUnrolledTrips;
    bool IsShort =
        Count ? Count->isConstant() && Count->Constant <= Most
              : (Test.Passes ? Test.Passes->isTrue() : State.Path == Entered);
    return IsShort && std::ssize(Tests) <= Most &&
           Spent < (Matters ? UnrolledStepsWithEvents : UnrolledStepsWithout);
  }

  /// What a slot holds before trip \p Trip, counted from 0, given \p Seen, its
  /// values before each trip so far.
  Term extrapolate(llvm::ArrayRef<Term> Seen, Term Trip, int64_t Size) {
    auto Last = static_cast<int64_t>(Seen.size()) - 1;
    Term Ahead = Terms.add(Trip, -Last);
    for (int64_t Period = 1; Period <= std::min<int64_t>(Last, 3); ++Period) {
      if (Seen[Last] != Seen[Last - Period] ||
          (Period > 1 && Last > Period &&
           Seen[Last - 1] != Seen[Last - 1 - Period]))
        continue;
      Term Phase =
          Terms.apply(AtomKind::Remainder, Ahead, Terms.constant(Period));
      Term Result = Seen[Last];
      for (int64_t Each = 1; Each < Period; ++Each)
        Result = Terms.select(Terms.equal(Phase, Terms.constant(Each)),
                              Seen[Last - Period + Each], Result);
      return Result;
    }
    if (Last >= 2) {
      Term Step = Terms.subtract(Seen[Last], Seen[Last - 1]);
      if (Step == Terms.subtract(Seen[Last - 1], Seen[Last - 2]))
        return Terms.add(Seen[Last], Terms.multiply(Step, Ahead));
    }
    const Atom *Base = pointerBase(Seen[Last]);
    if (Base && Base == pointerBase(Seen[Last - 1]))
      return Terms.add(Base->Self, Terms.symbol(Lost));
    return Terms.content(Terms.symbol(Lost), Terms.constant(0), Size);
  }

  void advanceTo(Term Trip, Condition When) {
    Memory::Journal Changed = State.Store.journal();
    bool IsIrregular = Branches.movesPointersSeldom(Engine.Code);
    for (const auto &[Slot, Before] : Changed) {
      llvm::SmallVector<Term> Seen{Terms.under(Before, When)};
      for (const Snapshot &Each : Snapshots)
        Seen.push_back(
            Terms.under(Each.contains(Slot) ? Each.at(Slot) : Before, When));
      // An element that one trip filled is not a variable of the loop.
      if (Seen.size() > 2 && Seen[Seen.size() - 2] == Seen.front() &&
          !Snapshots[Snapshots.size() - 2].contains(Slot)) {
        Filled.push_back(Slot);
        continue;
      }
      Term Later = extrapolate(Seen, Trip, std::get<2>(Slot));
      if (IsIrregular && Later == Seen.back() && Later != Seen.front() &&
          isPointerLike(Later) && Seen[Seen.size() - 2] == Later)
        Later = Terms.content(Terms.symbol(Lost), Terms.constant(0),
                              std::get<2>(Slot));
      Target At = targetOf(Slot, When);
      if (Later != Seen.back())
        State.Store.write(At, std::get<2>(Slot), Later,
                          State.Store.read(At, std::get<2>(Slot)).second);
    }
  }

  /// The skipped trips filled the elements between those that we saw.
  void forgetSkippedElements(Condition When) {
    llvm::SmallVector<Memory::Slot> Gaps;
    for (const auto &[Slot, Before] : State.Store.journal()) {
      auto [In, Offset, Size] = Slot;
      if (Snapshots.back().contains(Slot))
        continue;
      int64_t Below = -1;
      int64_t Above = Infinity;
      for (auto [Other, OtherOffset, OtherSize] : Filled) {
        if (Other == In && OtherOffset < Offset)
          Below = std::max(Below, OtherOffset + OtherSize);
        else if (Other == In)
          Above = std::min(Above, OtherOffset);
      }
      if (Below >= 0)
        Gaps.emplace_back(In, Below, Offset - Below);
      else if (Above != Infinity)
        Gaps.emplace_back(In, Offset + Size, Above - Offset - Size);
    }
    for (Memory::Slot Gap : Gaps) {
      auto [In, Offset, Size] = Gap;
      if (Size <= 0)
        continue;
      for (const Cell &Piece :
           State.Store.pieces(In, Terms.constant(Offset), Size))
        if (!isPointerLike(Piece.Content) &&
            !State.Store.journal().contains({In, Piece.Offset, Piece.Size}))
          State.Store.forget({When, In, Terms.constant(Piece.Offset)},
                             Piece.Size, /*KeepPointers=*/true);
    }
  }

  bool canLeap() const {
    // Elements that the skipped trips fill would be taken for unset.
    bool FillsElements =
        Snapshots.size() < 2 ||
        Snapshots.back().size() != Snapshots[Snapshots.size() - 2].size();
    return Leaps < MostLeaps && !FillsElements && Engine.hasSpentLessThan(8);
  }

  void admitSkippedBranch(Condition When) {
    llvm::SaveAndRestore AtLoop(State.Here, *Where);
    State.emit(State.Events.Gaps, When);
    if (Engine.EvaluatesKernels)
      State.noteLimit(
          "a branch that a later trip of this loop takes was not followed");
  }

  void skipAhead() {
    Term Count = matters() || !hasInnerBranches() ? tripCount() : nullptr;
    Term Last = Count
                    ? Terms.add(Count, -1)
                    : Terms.symbol(Lost, Interval::atLeast(std::ssize(Tests)));
    std::optional<int64_t> Rare = Branches.nextTrip(Engine.Code);
    Term Ahead = Terms.constant(Rare.value_or(0) - FirstTrip);
    Condition Leaping =
        Rare ? Terms.both(State.Path, Terms.less(Ahead, Last)) : Terms.never();
    if (Leaping->isFalse() || !matters() || !canLeap()) {
      if (!Leaping->isFalse() && matters())
        admitSkippedBranch(Leaping);
      skipToLastTrip(Last, Count != nullptr);
      return;
    }
    advanceTo(Ahead, Leaping);
    State.Path = Terms.without(State.Path, Leaping);
    skipToLastTrip(Last, Count != nullptr);
    Condition Left = std::exchange(State.Path, Leaping);
    HostLoop(Engine, Current, Head, Branches, FirstTrip + Ahead->Constant,
             Leaps + 1)
        .run();
    State.Path = Terms.either(State.Path, Left);
  }

  void skipToLastTrip(Term Last, bool IsCounted) {
    Condition Looping = State.Path;
    auto Done = static_cast<int64_t>(Tests.size());
    Condition Skips =
        Terms.without(Looping, Terms.less(Last, Terms.constant(Done)));
    bool SkipsNothing = Last->is(Done);
    if (!Skips->isFalse()) {
      if (!SkipsNothing)
        advanceTo(Last, Skips);
      State.Path = Skips;
      runTrip(SkipsNothing ? nextNumber() : 0);
      if (!State.Path->isFalse())
        forgetSkippedElements(State.Path);
      State.Path = Terms.either(State.Path, Terms.without(Looping, Skips));
    }
    // A test at the bottom lets one more trip run; one at the top ends here.
    if (IsCounted && !testsAtTheTop())
      runTrip(0);
    // Without a test the loop is left only where it says, and the paths that
    // have not got there by now are given up.
    if (!Tests.back().Passes)
      State.Path = Terms.never();
  }

  bool testsAtTheTop() const {
    const std::vector<ir::Instruction> &Body = Current.Function->Body;
    for (uint32_t At = Head + 1; At < End && Body[At].Code != ir::Opcode::Loop;
         ++At)
      if (Body[At].IsLoopTest)
        return Body[At].Target + 2 < End;
    return false;
  }

  Interpreter &Engine;
  Machine &State;
  Algebra &Terms;
  Frame &Current;
  uint32_t Head;
  uint32_t End;
  const Site *Where;
  const LoopTrip *Outer;
  Condition Entered;
  uint64_t FirstStep;
  size_t FirstEvents;
  int64_t FirstTrip; ///< Counted from 0.
  unsigned Leaps;
  RareBranches &Branches;
  bool MovesPointers = false;
  LoopTest Test;
  llvm::SmallVector<LoopTest> Tests;
  std::vector<Snapshot> Snapshots;
  llvm::SmallVector<Memory::Slot> Filled;
};

void Interpreter::runHostLoop(Frame &Current, uint32_t Head) {
  RareBranches Branches;
  HostLoop(*this, Current, Head, Branches).run();
}

} // namespace ttidy::analysis
