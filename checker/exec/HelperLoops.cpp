// A loop that doesn't use the device has an allowance of its own, as a helper
// has, so that it can't spend what the launches after it need.
#include "checker/exec/HostInterpreter.h"

namespace ttidy::analysis {

static llvm::ArrayRef<ir::Instruction> bodyOf(FunctionRef Function,
                                              uint32_t Head) {
  return llvm::ArrayRef(Function->Body)
      .take_front(Function->Body[Head].Target)
      .drop_front(Head + 1);
}

bool HostInterpreter::isHelperLoop(FunctionRef Function, uint32_t Head) const {
  const uint32_t End = Function->Body[Head].Target;
  auto Leaves = [&](const ir::Instruction &Step) {
    return Step.Code == ir::Opcode::Return ||
           (Step.Target != ir::NoIndex && Step.Target > End) ||
           (Step.ElseTarget != ir::NoIndex && Step.ElseTarget > End);
  };
  return !Function->IsSystem &&
         Code.effectsOf(Function).has(Effects::UsesDevice) &&
         !Code.effectsOf(Function, Head, End).has(Effects::UsesDevice) &&
         llvm::none_of(bodyOf(Function, Head), Leaves);
}

void HostInterpreter::runHelperLoop(Frame &Current, uint32_t Head,
                                    llvm::function_ref<void()> Run) {
  const Condition Entered = State.Path;
  const std::map<uint32_t, Condition> Waiting = Current.Waiting;
  const Site AtLoop = State.Here;
  const size_t Launches = State.Events.Launches.size();
  std::optional<Limit> Reached;
  {
    Budget::Allowance Allowed(Shared.Work, Budget::Computing,
                              Limit::DeviceHelperSteps,
                              Limit::DeviceHelperWork);
    Run();
    Reached = Shared.Work.entryLimit() ? std::nullopt : Allowed.reached();
  }
  if (!Reached)
    return;
  StoppedAt.reset();
  State.Path = Entered;
  State.Here = AtLoop;
  Current.Waiting = Waiting;
  auto Blame = State.blame(UnknownReason::HitLimit, *Reached);
  skipLoop(Current, Head);
  // A call through a pointer may have done anything.
  if (Launches != State.Events.Launches.size())
    State.emitTotalGap(UnknownReason::HitLimit).MayHideTextureCode = true;
}

/// Forgets what the loop may write: all that it names, and what that leads to.
void HostInterpreter::skipLoop(Frame &Current, uint32_t Head) {
  const FunctionRef Function = Current.Function;
  const Effects &Does =
      Code.effectsOf(Function, Head, Function->Body[Head].Target);
  const Reach How = Does.has(Effects::StoresPointers | Effects::CallsIndirectly)
                        ? Reach::WritesAll
                        : Reach::WritesNumbers;
  const Footprint Fields =
      footprintOfRange(Code, Function, Head, Function->Body[Head].Target);
  llvm::SaveAndRestore Skipped(State.Skipped,
                               Fields.IsOpen ? nullptr : &Fields);

  llvm::SetVector<Term> Pointers;
  llvm::SetVector<uint32_t> Written;
  llvm::DenseSet<uint32_t> Inner;
  for (const ir::Instruction &Step : bodyOf(Function, Head)) {
    auto Note = [&](ir::Operand Each, bool IsRead) {
      if (Each.Kind == ir::OperandKind::Local && !IsRead)
        Written.insert(Each.Index);
      else if (Each.Kind == ir::OperandKind::Local &&
               Step.Code == ir::Opcode::Load &&
               Step.Ty.Kind == ir::TypeKind::Pointer)
        Pointers.insert(State.load(evaluate(Current, Each), PointerType).Sym);
      else if (Each.Kind == ir::OperandKind::Register &&
               !Inner.contains(Each.Index))
        Pointers.insert(evaluate(Current, Each).Sym);
    };
    for (ir::Operand Each : Step.Operands)
      Note(Each, Step.Code == ir::Opcode::Load);
    for (const ir::Argument &Passed : Step.Arguments)
      Note(Passed.Value, Passed.PointsToConst);
    if (Step.Result != ir::NoIndex)
      Inner.insert(Step.Result);
  }
  for (Term Each : Pointers)
    if (isPointerLike(Each))
      State.escape({Each}, ToTheEnd, How);
  for (uint32_t Number : Written) {
    const ir::Type Ty = Function->Locals[Number].Ty;
    const Value Address = evaluate(Current, {ir::OperandKind::Local, Number});
    State.escape(Address, ToTheEnd, How);
    if (Ty.Kind != ir::TypeKind::Aggregate)
      State.setUnknown(Address, static_cast<int64_t>(Ty.Size), Lost);
  }
  for (auto [Unit, Global] : Does.Changed)
    if (!isReference(*Global))
      State.escape({State.Store.addressOf(objectOf({Unit, Global}))}, ToTheEnd,
                   How);
  State.emit(State.Events.Transfers).How = Transfer::HostAccess;
}

} // namespace ttidy::analysis
