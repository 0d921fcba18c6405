#include "checker/exec/HostLoop.h"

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
    runIteration(Restarts > 0 && Tests.empty() ? 0 : nextNumber());
    Tests.push_back(Test);
    takeSnapshot();
  } while (!State.Path->isFalse() && wantsAnotherIteration());
  if (!State.Path->isFalse())
    skipAhead();
  State.Store.closeJournal();
}

void HostLoop::notePointerAt(Term Address) {
  const Atom *Base = pointerBase(Address);
  const Object *In = Base ? Base->Target : nullptr;
  if (In && (In->Kind != ObjectKind::Local || In->Held->Id <= FirstObject))
    WalksTable |= PointerSlots.insert(Address).second;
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
  if (Matters && Done < IterationsWithEvents)
    return Spent < limit::LoopSteps;
  Term Count = iterationCount();
  // Sizes are often worked out bit by bit.
  int64_t Most = !Matters && State.Path == Entered ? limit::ComputingIterations
                                                   : limit::UnrolledIterations;
  if (WalksTable && Count && Host.UsesTextures) {
    Most = limit::TableIterations;
    Matters = true;
  }
  bool IsShort =
      Count ? Count->isConstant() && Count->Constant <= Most
            : (Test.Passes ? Test.Passes->isTrue() : State.Path == Entered);
  return IsShort && std::ssize(Tests) <= Most &&
         Spent < (Matters ? limit::UnrolledSteps : limit::ComputingSteps);
}

bool HostLoop::canRestart() const {
  // Elements that the skipped iterations fill would be taken for unset.
  bool FillsElements =
      Snapshots.size() < 2 ||
      Snapshots.back().size() != Snapshots[Snapshots.size() - 2].size();
  return Restarts < limit::LoopRestarts && !FillsElements &&
         Host.Shared.Work.steps() - FirstStepOfNest < limit::LoopSteps;
}

void HostLoop::skipAhead() {
  if (Host.Code.effectsOf(Current.Function, Head, End).has(Effects::UsesDevice))
    Host.Counts.note(Tests.front().Difference);
  Term Count = matters() || !hasInnerBranches() ? iterationCount() : nullptr;
  Term Last = nullptr;
  {
    llvm::SaveAndRestore AtLoop(State.Here, *Where);
    auto Blame = State.blame(Doubt::SkippedIterations);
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
  Term Any = nullptr;
  {
    llvm::SaveAndRestore AtLoop(State.Here, *Where);
    auto Blame = State.blame(Doubt::SkippedIterations);
    Any = Terms.symbol(Lost, {std::ssize(Tests), Before->Constant - 1});
  }
  advanceTo(Any, When);
  // Whether it leaves the loop early is for the iterations with numbers to say.
  llvm::SaveAndRestore Waiting(Current.Waiting);
  llvm::SaveAndRestore Returned(Current.Returned);
  llvm::SaveAndRestore Result(Current.Result);
  llvm::SaveAndRestore History(Branches);
  llvm::SaveAndRestore Path(State.Path, When);
  runIteration(0);
  if (!State.Path->isFalse())
    noteIrregularSlots(Terms.add(Any, 1), State.Path);
}

void HostLoop::skipToLastIteration(Term Last, bool IsCounted) {
  Condition Looping = State.Path;
  auto Done = static_cast<int64_t>(Tests.size());
  Condition Skips =
      Terms.without(Looping, Terms.less(Last, Terms.constant(Done)));
  bool SkipsNothing = Last->is(Done);
  if (!Skips->isFalse()) {
    if (!SkipsNothing) {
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
  RareBranches Branches;
  HostLoop(*this, Current, Head, Branches).run();
}

} // namespace ttidy::analysis
