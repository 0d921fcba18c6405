// A loop of a kernel, for a symbolic iteration.
#include "checker/exec/KernelEvaluator.h"

namespace ttidy::analysis {

static Target targetOf(Algebra &Terms, Memory::Slot Slot, Condition When) {
  return {When, std::get<0>(Slot), Terms.constant(std::get<1>(Slot))};
}

/// Whether \p Pointer has that base on each of the paths.
static bool staysOn(Algebra &Terms, const Atom *Base, Term Pointer,
                    Condition Paths) {
  auto IsOtherPointer = [&](const Atom *Choice) {
    return Choice->IsPointer && Choice != Base;
  };
  return llvm::all_of(
      Terms.cases(Pointer, Paths, limit::PointerTargets, IsOtherPointer),
      [&](const Case &Each) { return pointerBase(Each.Value) == Base; });
}

/// Whether \p Now is at least \p Before on each of the paths.
static bool neverFalls(Algebra &Terms, Term Before, Term Now, Condition Paths) {
  return !Before->IsReal &&
         llvm::all_of(
             Terms.cases(Now, Paths, limit::Cases), [&](const Case &Each) {
               const Term Gain =
                   Terms.subtract(Each.Value, Terms.under(Before, Each.When));
               return Terms.boundsAsSizes(Gain, Each.When, Lost).Low >= 0;
             });
}

// A trial iteration, with the loop's variables made unknown, shows how each of
// them steps. The real one then runs with each said in terms of the iteration's
// number.
void KernelEvaluator::runLoop(Frame &Current, uint32_t Head) {
  const std::vector<ir::Instruction> &Body = Current.Function->Body;
  uint32_t End = Body[Head].Target;
  Condition Entered = State.Path;
  Memory &Store = State.Store;
  const Site AtLoop = State.Here;
  auto Read = [&](Memory::Slot Slot, Condition When) {
    return Store.read(targetOf(Terms, Slot, When), std::get<2>(Slot)).first;
  };
  auto Write = [&](Memory::Slot Slot, Term Content, Condition When) {
    Target At = targetOf(Terms, Slot, When);
    Store.write(At, std::get<2>(Slot), Content,
                Store.read(At, std::get<2>(Slot)).second);
  };

  uint32_t Watermark = Terms.watermark();
  Store.openJournal();
  llvm::DenseMap<Memory::Slot, Term> Trials;
  for (const ir::Instruction &Step :
       llvm::ArrayRef(Body).slice(Head + 1, End - Head - 1)) {
    if (Step.Code != ir::Opcode::Store ||
        Step.Operands[0].Kind != ir::OperandKind::Local)
      continue;
    Object *Local = Current.Locals[Step.Operands[0].Index];
    Memory::Slot Slot{Local, Step.Operands[0].Immediate, Step.Ty.Size};
    if (!Local || Trials.contains(Slot))
      continue;
    Term Trial = Terms.add(reinterpret(Terms, Read(Slot, Entered), Step.Ty),
                           Terms.symbol(Lost | Varies | Data, {},
                                        Step.Ty.Kind == ir::TypeKind::Float));
    Write(Slot, Trials[Slot] = Trial, Entered);
  }
  LoopTest Test;
  llvm::SaveAndRestore InnermostTest(Current.Test, &Test);
  const size_t Logged = Running.Accesses.size();
  const auto Exits =
      std::tuple(Current.Waiting, Current.Returned, Current.Result);
  Condition AlreadyPast =
      Current.Waiting.contains(End) ? Current.Waiting[End] : Terms.never();
  {
    llvm::SaveAndRestore Trying(IsInTrial, true);
    run(Current, Head + 1, End);
  }
  Running.Accesses.resize(Logged);
  Condition Repeats = State.Path;
  Memory::Journal Changed = Store.closeJournal();

  KernelLoop &Loop =
      *State.keep(KernelLoop{Terms.symbol(Varies, Interval::atLeast(0)),
                             Terms.always(), Terms.always(), State.Loop});
  // What a slot holds on the iteration that \p Counter numbers.
  llvm::SmallVector<std::tuple<Memory::Slot, Term, Term, bool>> Steppings;
  llvm::SmallPtrSet<const Atom *, 4> LeftBases;
  llvm::SmallDenseSet<Memory::Slot> Rising;
  for (const auto &[Slot, Before] : Changed) {
    Term Start = Terms.under(Before, Entered);
    Term After = Repeats->isFalse() ? nullptr : Read(Slot, Repeats);
    Term Trial = Trials.lookup(Slot);
    Term Step = After ? Terms.subtract(After, Trial ? Trial : Start)
                      : Terms.constant(0);
    bool IsRegular = Step->is(0) || (Trial && Step->NewestSymbol <= Watermark &&
                                     !isPointerLike(Step));
    bool KeepsBase = isPointerLike(Start) && After &&
                     pointerBase(After) == pointerBase(Start);
    if (Trial && !IsRegular && !KeepsBase)
      LeftBases.insert(pointerBase(Start));
    // A `break` may leave it elsewhere.
    KeepsBase = KeepsBase && staysOn(Terms, pointerBase(Start),
                                     Read(Slot, Entered), Entered);
    if (Trial && neverFalls(Terms, Trial, Read(Slot, Entered), Entered))
      Rising.insert(Slot);
    Steppings.emplace_back(Slot, Start, IsRegular ? Step : nullptr, KeepsBase);
  }
  // The trial took each pointer to stay on its base. One that doesn't may take
  // along those that copy it.
  for (auto &[Slot, Start, Step, KeepsBase] : Steppings)
    KeepsBase &= Step || !LeftBases.contains(pointerBase(Start));
  auto Anything = [&](Memory::Slot Slot, Term Start, bool KeepsBase) {
    llvm::SaveAndRestore Where(State.Here, AtLoop);
    auto Blame = State.blame(UnknownReason::SkippedIterations);
    const bool Rises =
        Rising.contains(Slot) && (KeepsBase || !isPointerLike(Start));
    Term Unknown = Terms.symbol(Lost | Varies | Data,
                                Rises ? Interval::atLeast(0) : Interval());
    return KeepsBase || Rises
               ? Terms.add(Start, Unknown)
               : Terms.content(Unknown, Terms.constant(0), std::get<2>(Slot));
  };
  auto Leave = [&] {
    Current.Waiting.erase(End);
    State.Path = Terms.either(Entered, AlreadyPast);
  };
  // An outer loop's trial asks only what changes. Running each inner loop twice
  // for it would double the work with each level.
  if (IsInTrial && !Repeats->isFalse()) {
    for (auto [Slot, Start, Step, KeepsBase] : Steppings) {
      Term Left = Read(Slot, Entered);
      Write(Slot, Changed[Slot], Terms.always());
      if (Left != Start && Left != Trials.lookup(Slot))
        Write(Slot, Anything(Slot, Start, KeepsBase), Entered);
    }
    Leave();
    return;
  }
  std::tie(Current.Waiting, Current.Returned, Current.Result) = Exits;
  for (auto [Slot, Start, Step, KeepsBase] : Steppings) {
    Write(Slot, Changed[Slot], Terms.always());
    Write(Slot,
          Step ? Terms.add(Start, Terms.multiply(Step, Loop.Counter))
               : Anything(Slot, Start, KeepsBase),
          Entered);
  }

  Test = {};
  State.Path = Entered;
  {
    llvm::SaveAndRestore<const KernelLoop *> Innermost(State.Loop, &Loop);
    run(Current, Head + 1, End);
  }
  Loop.Repeats = State.Path;
  if (Test.Passes)
    Loop.Continues = Test.Passes;
  if (Repeats->isFalse()) {
    State.Path = Terms.never();
    return;
  }
  for (auto [Slot, Start, Step, KeepsBase] : Steppings)
    if (!Step || !Step->is(0))
      Write(Slot, Anything(Slot, Start, KeepsBase), Entered);
  Leave();
}

} // namespace ttidy::analysis
