#include "checker/exec/HostLoop.h"
#include <cmath>

namespace ttidy::analysis {

/// Enough to see three buffers rotate.
constexpr size_t IterationsWithEvents = 3;
constexpr size_t IterationsToSeeAStep = 2;

HostLoop::HostLoop(HostInterpreter &Host, Frame &Current, uint32_t Head,
                   RareBranches &Branches, int64_t FirstIteration,
                   int64_t Restarts)
    : Host(Host), State(Host.State), Terms(Host.Terms), Current(Current),
      Head(Head), End(Current.Function->Body[Head].Target),
      Where(State.keep(Site{Current.Function, &Current.Function->Body[Head],
                            Current.Caller})),
      Outer(State.Iteration), Entered(State.Path),
      UsesTextures(Host.Code.effectsOf(Current.Function, Head, End)
                       .has(Effects::UsesTextures)),
      FirstStep(Host.Shared.Work.steps()),
      FirstStepOfNest(UsesTextures || Host.Loops.empty() ||
                              Host.Loops.back()->UsesTextures
                          ? FirstStep
                          : Host.Loops.back()->FirstStepOfNest),
      FirstEvents(eventCount()), FirstObject(State.Store.objects().size()),
      FirstIteration(FirstIteration), Restarts(Restarts), Branches(Branches) {}

void HostLoop::run() {
  State.Store.openJournal();
  do {
    Begun.push_back({State.Store.changes().size(), State.Store.objects().size(),
                     State.Events.Orderings.size()});
    runIteration(Restarts > 0 && Tests.empty() ? 0 : nextNumber());
    Tests.push_back(Test);
    takeSnapshot();
  } while (!State.Path->isFalse() && wantsAnotherIteration());
  if (!State.Path->isFalse())
    skipAhead();
  State.Store.closeJournal();
}

/// The number of slots, if \p Address is in a ring such as `slot[i % 3]`.
static int64_t ringBehind(Value Address) {
  llvm::SmallSetVector<const Provenance *, 8> Steps;
  Steps.insert(Address.From);
  for (size_t Next = 0; Next < Steps.size() && Next < limit::RewriteDepth;
       ++Next) {
    const Provenance *Step = Steps[Next];
    if (!Step)
      continue;
    if (Step->isLoad())
      Steps.insert(Step->previous());
    else if (Step->At->Op == ir::Operator::Rem)
      return Step->Right.Sym->asConstant().value_or(0);
    else if (Step->At->Op == ir::Operator::And)
      return Step->Right.Sym->asConstant().value_or(-1) % INT32_MAX + 1;
    else
      Steps.insert_range(std::array{Step->Right.From, Step->Left.From});
  }
  return 0;
}

void HostLoop::notePointerAt(Value Address) {
  const Atom *Base = pointerBase(Address.Sym);
  const Object *In = Base ? Base->Target : nullptr;
  if (!In || (In->Kind == ObjectKind::Local && In->Held->Id > FirstObject) ||
      !PointerSlots.insert(Address.Sym).second)
    return;
  WalksTable = true;
  if (Tests.size() == IterationsWithEvents - 1)
    if (int64_t Slots = ringBehind(Address); Slots < limit::UnrolledIterations)
      RingSlots = std::max(RingSlots, Slots);
}

size_t HostLoop::eventCount() const {
  const Trace &Log = State.Events;
  return Log.Launches.size() + Log.Bindings.size() + Log.Releases.size() +
         Log.Orderings.size() + Log.AllocationTargets.size();
}

unsigned HostLoop::nextNumber() const {
  return static_cast<unsigned>(FirstIteration + std::ssize(Tests) + 1);
}

void HostLoop::runIteration(unsigned Number) {
  Branches.beginIteration(FirstIteration + std::ssize(Tests));
  Test = {};
  WalksTable = false;
  llvm::SaveAndRestore Innermost(Current.Test, &Test);
  LoopIteration *This = State.keep(LoopIteration{Where, Number, Outer});
  llvm::SaveAndRestore<const LoopIteration *> Iteration(State.Iteration, This);
  This->MayNotRun = State.Path != Entered;
  This->MayBind = (Outer && Outer->MayBind) ||
                  Host.Code.effectsOf(Current.Function, Head, End)
                      .has(Effects::Binds | Effects::CallsIndirectly);
  Host.Loops.push_back(this);
  Host.run(Current, Head + 1, End);
  Host.Loops.pop_back();
  This->MayNotRun |= Test.Passes && Test.Passes->Variable;
}

/// The number of iterations that pass the loop's test, if its operands step
/// evenly.
Term HostLoop::iterationCount() {
  if (Tests.size() < 2 || llvm::any_of(Tests, [](const LoopTest &Each) {
        return !Each.Difference;
      }))
    return nullptr;
  // A vector's size is told apart by the iterations that filled it.
  auto Difference = [&](size_t At) {
    return Terms.under(Tests[At].Difference, State.Path);
  };
  Term First = Difference(0);
  Term Latest = Difference(Tests.size() - 1);
  Term Step = Terms.subtract(Latest, Difference(Tests.size() - 2));
  const std::optional<double> By = asNumber(Step);
  if (!By || *By == 0 ||
      Terms.add(First, Terms.multiply(Step, std::ssize(Tests) - 1)) != Latest)
    return nullptr;
  using enum ir::Operator;
  ir::Operator Op = Tests[0].Op;
  bool Rises = *By > 0;
  if (Op != NotEqual &&
      (Op == Equal || Rises != (Op == Less || Op == LessEqual)))
    return nullptr;
  if (First->IsReal || Step->IsReal) {
    // Rounding may make it one more or less, which only a short loop shows.
    const std::optional<double> Gap = asNumber(First);
    const double Count = Gap ? std::ceil(-*Gap / *By) : 0;
    return Op != NotEqual && Count > limit::UnrolledIterations &&
                   Count < INT32_MAX
               ? Terms.constant(static_cast<int64_t>(Count))
               : nullptr;
  }
  Term Distance = Terms.add(Terms.multiply(First, Rises ? -1 : 1),
                            Op == LessEqual || Op == GreaterEqual ? 1 : 0);
  int64_t Stride = Rises ? Step->Constant : -Step->Constant;
  return Terms.apply(AtomKind::Quotient, Terms.add(Distance, Stride - 1),
                     Terms.constant(Stride));
}

/// Whether an iteration that we skip could do what none that we ran did, as in
/// a search.
bool HostLoop::hasInnerBranches() const {
  return llvm::any_of(
      llvm::ArrayRef(Current.Function->Body).slice(Head, End - Head),
      [](const ir::Instruction &Step) {
        return Step.Code == ir::Opcode::Branch && !Step.IsLoopTest;
      });
}

bool HostLoop::wantsAnotherIteration() {
  size_t Done = Tests.size();
  bool Matters = matters();
  int64_t Spent =
      Host.Shared.Work.steps() - (Matters ? FirstStepOfNest : FirstStep);
  if (Done < IterationsToSeeAStep)
    return Spent < 2 * limit::LoopSteps;
  // A slot of a ring is seen to be used again.
  if (Matters &&
      (Done < IterationsWithEvents || std::cmp_less_equal(Done, RingSlots)))
    return Spent < limit::LoopSteps;
  Term Count = iterationCount();
  // An unknown index could not tell the elements of a longer table apart.
  const bool IsTable = WalksTable && Count && Host.UsesTextures;
  const int64_t Most =
      IsTable ? limit::PointerTargets : limit::UnrolledIterations;
  Matters |= IsTable;
  int64_t Allowed = Matters ? limit::UnrolledSteps : limit::ComputingSteps;
  bool IsKnown =
      Count ? Count->isConstant()
            : (Test.Passes ? Test.Passes->isTrue() : State.Path == Entered);
  int64_t Needed = Count ? Count->Constant : std::ssize(Tests);
  // Sizes are often worked out bit by bit.
  bool IsCheap =
      !Matters && State.Path == Entered &&
      Needed <= Allowed * std::ssize(Tests) / std::max<int64_t>(Spent, 1);
  return IsKnown && Spent < Allowed &&
         (IsCheap || std::max<int64_t>(Needed, std::ssize(Tests)) <= Most);
}

bool HostLoop::canRestart() const {
  // Elements that the skipped iterations fill would be taken for unset.
  bool FillsElements =
      Snapshots.size() < 2 ||
      Snapshots.back().size() != Snapshots[Snapshots.size() - 2].size();
  return !FillsElements &&
         Host.Shared.Work.steps() - FirstStepOfNest < limit::LoopSteps;
}

void HostLoop::skipAhead() {
  Term Count = matters() || !hasInnerBranches() ? iterationCount() : nullptr;
  Term Last = nullptr;
  {
    llvm::SaveAndRestore AtLoop(State.Here, *Where);
    auto Blame = State.blame(UnknownReason::SkippedIterations);
    Last = Count ? Terms.add(Count, -1)
                 : Terms.symbol(Lost, Interval::atLeast(std::ssize(Tests)));
  }
  std::optional<int64_t> Rare = Branches.nextIteration(Host.Code);
  Term Ahead = Terms.constant(Rare.value_or(0) - FirstIteration);
  Condition Restarting = Rare && matters() && canRestart()
                             ? Terms.both(State.Path, Terms.less(Ahead, Last))
                             : Terms.never();
  if (Restarting->isFalse()) {
    skipToLastIteration(Last, Count != nullptr);
    if (Count)
      joinCounters(Count);
    return;
  }
  Condition Ending = Terms.without(State.Path, Restarting);
  runAnyIteration(Ahead, Restarting);
  advanceTo(Ahead, Restarting);
  State.Path = Ending;
  skipToLastIteration(Last, Count != nullptr);
  Condition Left = std::exchange(State.Path, Restarting);
  HostLoop(Host, Current, Head, Branches, FirstIteration + Ahead->Constant,
           Restarts + 1)
      .run();
  State.Path = Terms.either(State.Path, Left);
}

// If the number of iterations is unknown, the last one is any one already.
void HostLoop::runAnyIteration(Term Before, Condition When) {
  if (!Before->isConstant() || Before->Constant <= std::ssize(Tests) ||
      !Host.UsesTextures || !matters() ||
      !(UsesTextures || WalksTable || hasInnerBranches()))
    return;
  llvm::SaveAndRestore AtLoop(State.Here, *Where);
  auto Blame = State.blame(UnknownReason::SkippedIterations);
  Family &Any =
      Family::begin(State, Terms.constant(std::ssize(Tests)), Before, When);
  advanceTo(Any.Number, When);
  if (Condition Finished = runWithinSummary(Any); !Finished->isFalse())
    noteIrregularSlots(Terms.add(Any.Number, 1), Finished);
  retireIndicesFrom(Any.Number);
}

Condition HostLoop::runAside(Condition When) {
  // Whether it leaves the loop early is for the iterations with numbers to say.
  llvm::SaveAndRestore Waiting(Current.Waiting);
  llvm::SaveAndRestore Returned(Current.Returned);
  llvm::SaveAndRestore Result(Current.Result);
  llvm::SaveAndRestore History(Branches);
  llvm::SaveAndRestore Walks(WalksTable);
  llvm::SaveAndRestore Path(State.Path, When);
  auto Blame = State.blame(UnknownReason::Imprecision);
  runIteration(0);
  return State.Path;
}

void HostLoop::skipToLastIteration(Term Last, bool IsCounted) {
  Condition Looping = State.Path;
  auto Done = static_cast<int64_t>(Tests.size());
  Condition Skips =
      Terms.without(Looping, Terms.less(Last, Terms.constant(Done)));
  bool SkipsNothing = Last->is(Done);
  if (!Skips->isFalse()) {
    if (!SkipsNothing) {
      summarizeTables(Last, Skips);
      runAnyIteration(Last, Skips);
      advanceTo(Last, Skips);
    }
    State.Path = Skips;
    runIteration(SkipsNothing ? nextNumber() : 0);
    if (!State.Path->isFalse())
      havocSkippedElements(State.Path);
    State.Path = Terms.either(State.Path, Terms.without(Looping, Skips));
  }
  // A test at the bottom lets one more iteration run; one at the top ends here.
  if (IsCounted && Where->At->TestsLast)
    runIteration(0);
  // Without a test the loop is left only where it says, and the paths that have
  // not got there by now are given up.
  if (!Tests.back().Passes)
    State.Path = Terms.never();
}

void HostInterpreter::runLoop(Frame &Current, uint32_t Head) {
  auto Run = [&] {
    RareBranches Branches;
    HostLoop(*this, Current, Head, Branches).run();
  };
  if (isHelperLoop(Current.Function, Head))
    runHelperLoop(Current, Head, Run);
  else
    Run();
}

} // namespace ttidy::analysis
