// Executes single instructions and straight runs of them.
#include "checker/analysis/Interpreter.h"
#include "llvm/ADT/Twine.h"
#include <bit>

namespace ttidy::analysis {

using ir::Opcode;
using ir::OperandKind;

Interpreter::Interpreter(Machine &State, Summaries &Code, Budget Allowed)
    : State(State), Terms(State.Terms), Code(Code), Allowed(Allowed) {
  Terms.allowWork(Allowed.ConditionWork);
}

bool Interpreter::isOutOfBudget() {
  ++Steps;
  if (!State.Events.IsComplete)
    return true;
  if (Steps > Allowed.Steps || Terms.isExhausted() ||
      (Steps % 1024 == 0 && State.bytesUsed() > Allowed.Bytes)) {
    State.noteLimit("the analysis of '" + Stack.front()->Function->Name +
                    "' stopped here, at its limit of steps");
    State.Events.IsComplete = false;
    return true;
  }
  return State.Running && Steps > LaunchDeadline;
}

bool Interpreter::hasSpentLessThan(unsigned Parts) const {
  return Steps < Allowed.Steps / Parts &&
         Allowed.ConditionWork - Terms.workLeft() <
             Allowed.ConditionWork / Parts &&
         State.bytesUsed() < Allowed.Bytes / Parts;
}

void Interpreter::run(Frame &Current, uint32_t Begin, uint32_t End) {
  uint32_t Position = Begin;
  while (Position < End) {
    auto Next = Current.Waiting.lower_bound(Position);
    if (Next != Current.Waiting.end() && Next->first == Position) {
      State.Path = Terms.either(State.Path, Next->second);
      Next = Current.Waiting.erase(Next);
    }
    if (State.Path->isFalse()) {
      if (Next == Current.Waiting.end())
        return;
      if (!State.Running && !Current.Function->IsSystem)
        Current.Bypassed.insert({Position, Next->first});
      Position = Next->first;
      continue;
    }
    const ir::Instruction &Step = Current.Function->Body[Position];
    State.Here = {Current.Function, &Step, Current.Caller};
    if (isOutOfBudget()) {
      State.Path = Terms.never();
      Current.Waiting.clear();
      return;
    }
    if (Step.Code != Opcode::Loop) {
      execute(Current, Step);
      ++Position;
      continue;
    }
    if (State.Running)
      runKernelLoop(Current, Position);
    else
      runHostLoop(Current, Position);
    Position = Step.Target;
  }
}

Object *Interpreter::declare(Frame &Current, uint32_t Number, Condition Birth) {
  if (Object *Old = Current.Locals[Number])
    Old->Expired = Terms.always();
  Object *Fresh = State.Store.create(ObjectKind::Local, Birth);
  Fresh->IsOnDevice = State.Running != nullptr;
  Fresh->Variable = &Current.Function->Locals[Number];
  Fresh->Function = Current.Function;
  Fresh->Frame = Current.Id;
  return Current.Locals[Number] = Fresh;
}

Object *Interpreter::localOf(Frame &Current, uint32_t Number) {
  Object *Known = Current.Locals[Number];
  return Known ? Known : declare(Current, Number, Current.Entered);
}

Value Interpreter::evaluate(Frame &Current, ir::Operand Operand, ir::Type Ty) {
  const ir::Module &Unit = *Current.Function.Unit;
  switch (Operand.Kind) {
  case OperandKind::Register:
    if (Value Held = Current.Registers[Operand.Index]; Held.Sym)
      return Operand.Immediate ? State.offset(Held, Operand.Immediate) : Held;
    break;
  case OperandKind::Integer:
    return {Terms.constant(Operand.Immediate)};
  case OperandKind::Real:
    return {Terms.number(std::bit_cast<double>(Operand.Immediate))};
  case OperandKind::Local: {
    const auto &Parameters = Current.Function->Parameters;
    if (Operand.Index < Parameters.size() &&
        Parameters[Operand.Index].Ty.Kind == ir::TypeKind::Aggregate)
      return State.offset(
          Current.Registers[Current.Function->RegisterCount + Operand.Index],
          Operand.Immediate);
    return {Terms.add(State.Store.addressOf(localOf(Current, Operand.Index)),
                      Operand.Immediate)};
  }
  case OperandKind::Global:
    return {Terms.add(
        State.Store.addressOf(objectOf(program().global(Unit, Operand.Index))),
        Operand.Immediate)};
  case OperandKind::Function:
    return addressOf(program().function(Unit, Operand.Index));
  case OperandKind::Unknown:
    break;
  }
  return State.unknown(Ty, Foreign);
}

/// Most accesses are to a local by name, and need no address.
static bool isPlainLocal(const ir::Function &Function, ir::Operand Address) {
  return Address.Kind == OperandKind::Local &&
         (Address.Index >= Function.Parameters.size() ||
          Function.Parameters[Address.Index].Ty.Kind !=
              ir::TypeKind::Aggregate);
}

Value Interpreter::executeLoad(Frame &Current, const ir::Instruction &Step) {
  ir::Operand Address = Step.Operands[0];
  if (isPlainLocal(*Current.Function.Item, Address)) {
    Object *Local = localOf(Current, Address.Index);
    Value Loaded = State.load(
        {State.Path, Local, Terms.constant(Address.Immediate)}, Step.Ty);
    if (const Atom *Only = Loaded.Sym->asAtom();
        Only && Only->Name.empty() && !Current.Function->IsSystem &&
        Local->Variable->Ty.Kind != ir::TypeKind::Aggregate)
      Only->Name = Local->Variable->Name;
    return Loaded;
  }
  if (Address.Kind == OperandKind::Global && State.Running)
    if (Term Builtin = builtinVariable(
            Current.Function.Unit->Globals[Address.Index], Address.Immediate))
      return {Builtin};
  return State.load(evaluate(Current, Address, PointerType), Step.Ty);
}

void Interpreter::executeStore(Frame &Current, const ir::Instruction &Step) {
  ir::Operand Address = Step.Operands[0];
  Value Stored = evaluate(Current, Step.Operands[1], Step.Ty);
  if (!State.Running && !Current.Function->IsSystem)
    renameReturned(Stored, State.Here);
  if (isPlainLocal(*Current.Function.Item, Address))
    State.store({State.Path, localOf(Current, Address.Index),
                 Terms.constant(Address.Immediate)},
                static_cast<int64_t>(Step.Ty.Size), Stored);
  else
    State.store(evaluate(Current, Address, PointerType), Step.Ty, Stored);
}

void Interpreter::jump(Frame &Current, uint32_t To, Condition When) {
  if (When->isFalse())
    return;
  auto [Entry, IsFirst] = Current.Waiting.try_emplace(To, When);
  if (!IsFirst)
    Entry->second = Terms.either(Entry->second, When);
}

void Interpreter::executeBranch(Frame &Current, const ir::Instruction &Step) {
  Value Tested = evaluate(Current, Step.Operands[0]);
  Condition Taken = Terms.isNonZero(Tested.Sym);
  if (Rare && !State.Running && !Step.IsLoopTest && !Taken->Variable &&
      !Current.Function->IsSystem)
    Rare->note(
        State.Here, Taken->isTrue(),
        Tested.From && !Tested.From->isLoad()
            ? Comparison{ir::Operator::NotEqual, Tested, {Terms.constant(0)}}
            : LastOperands);
  if (Step.IsLoopTest && Current.Test && !Current.Test->Passes) {
    *Current.Test =
        LastComparison.Passes == Taken ? LastComparison : LoopTest();
    // In a kernel `i != n` must also rule out the trips after the last.
    if (State.Running && State.Loop &&
        Current.Test->Op == ir::Operator::NotEqual)
      for (const Monomial &Part : Current.Test->Difference->Monomials)
        if (Part.Factors.size() == 1 &&
            Part.Factors[0]->Self == State.Loop->Counter)
          Taken = Terms.isIn(Current.Test->Difference,
                             Part.Coefficient > 0 ? Interval::atMost(-1)
                                                  : Interval::atLeast(1));
    Current.Test->Passes = Taken;
  }
  jump(Current, Step.Target, Terms.both(State.Path, Taken));
  jump(Current, Step.ElseTarget, Terms.without(State.Path, Taken));
  State.Path = Terms.never();
}

void Interpreter::execute(Frame &Current, const ir::Instruction &Step) {
  auto Operand = [&](size_t Position, ir::Type Ty = PointerType) {
    return evaluate(Current, Step.Operands[Position], Ty);
  };
  Value Result;
  switch (Step.Code) {
  case Opcode::Nop:
  case Opcode::Loop:
    break;
  case Opcode::Declare:
    declare(Current, Step.Operands[0].Index, State.Path);
    break;
  case Opcode::Expire:
    if (Object *Local = Current.Locals[Step.Operands[0].Index];
        Local && !State.Running)
      Local->Expired = Terms.either(Local->Expired, State.Path);
    break;
  case Opcode::Load:
    Result = executeLoad(Current, Step);
    break;
  case Opcode::Store:
    executeStore(Current, Step);
    break;
  case Opcode::Copy:
    State.copy(Operand(0), Operand(1), Operand(2, SizeType).Sym);
    break;
  case Opcode::Zero:
    State.fill(Operand(0), Terms.constant(0), Operand(1, SizeType).Sym);
    break;
  case Opcode::Binary: {
    Value A = Operand(0, Step.Ty);
    Value B = Operand(1, IntType);
    Result.Sym = binary(Terms, Step.Op, Step.Ty, A.Sym, B.Sym);
    if (A.From || B.From)
      Result.From =
          State.keep(Origin{Result.Sym, Current.Function.Unit, &Step, A, B});
    break;
  }
  case Opcode::Compare: {
    LastOperands = {Step.Op, Operand(0, Step.Ty), Operand(1, Step.Ty)};
    Term A = LastOperands.Left.Sym;
    Term B = LastOperands.Right.Sym;
    Condition Holds = compare(Terms, Step.Op, Step.Ty, A, B);
    LastComparison = {Step.Op, Current.Test ? Terms.subtract(A, B) : nullptr,
                      Current.Test ? Holds : nullptr};
    Result.Sym = Terms.truth(Holds);
    break;
  }
  case Opcode::Cast:
    Result = Operand(0, Step.FromTy);
    Result.Sym = convert(Terms, Result.Sym, Step.FromTy, Step.Ty);
    break;
  case Opcode::Call:
    if (ir::Operand Callee = Step.Operands[0];
        Callee.Kind == OperandKind::Function)
      Result = call(program().function(*Current.Function.Unit, Callee.Index),
                    evaluateArguments(Current, Step), Step.Ty, Step.Arguments);
    else
      Result = call(Operand(0), evaluateArguments(Current, Step), Step.Ty,
                    Step.Arguments);
    break;
  case Opcode::Launch:
    executeLaunch(Current, Step);
    break;
  case Opcode::Branch:
    executeBranch(Current, Step);
    break;
  case Opcode::Jump:
    jump(Current, Step.Target, State.Path);
    State.Path = Terms.never();
    break;
  case Opcode::Return:
    if (!Step.Operands.empty()) {
      Value Returned = Operand(0, Current.Function->Result);
      if (Current.Result.Sym)
        Returned.Sym = Terms.select(Terms.given(State.Path, Current.Entered),
                                    Returned.Sym, Current.Result.Sym);
      Current.Result = Returned;
    }
    Current.Returned = Terms.either(Current.Returned, State.Path);
    State.Path = Terms.never();
    break;
  case Opcode::Stop:
    State.Path = Terms.never();
    break;
  case Opcode::Unknown:
    Result =
        callUnknown(evaluateArguments(Current, Step), Step.Arguments, Step.Ty);
    break;
  }
  if (Step.Result != ir::NoIndex)
    Current.Registers[Step.Result] = Result;
}

} // namespace ttidy::analysis
