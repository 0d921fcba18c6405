// Executes single instructions and straight runs of them.
#include "checker/exec/Executor.h"
#include <bit>

namespace ttidy::analysis {

using ir::Opcode;
using ir::OperandKind;

const Provenance *comparisonBehind(Value Tested) {
  const Provenance *From = Tested.From;
  while (From && From->isLoad())
    From = From->previous();
  return From && From->At->Code == Opcode::Compare ? From : nullptr;
}

void Executor::run(Frame &Current, uint32_t Begin, uint32_t End) {
  uint32_t Position = Begin;
  while (Position < End) {
    auto Next = Current.Waiting.lower_bound(Position);
    if (Next != Current.Waiting.end() && Next->first == Position) {
      State.Path = Terms.either(State.Path, Next->second);
      Next = Current.Waiting.erase(Next);
    }
    if (State.Path->isFalse()) {
      uint32_t Landing =
          Next == Current.Waiting.end() ? ir::NoIndex : Next->first;
      if (!Current.Function->IsSystem)
        Current.Bypassed.insert({Position, Landing});
      Position = Landing;
      continue;
    }
    const ir::Instruction &Step = Current.Function->Body[Position];
    State.Here = {Current.Function, &Step, Current.Caller};
    if (!Shared.Work.spend()) {
      State.Path = Terms.never();
      Current.Waiting.clear();
      return;
    }
    if (!Current.Test)
      Current.Unfinished = Position + (Step.Code == Opcode::Call ? 1 : 0);
    if (Step.Code != Opcode::Loop) {
      execute(Current, Step);
      ++Position;
      continue;
    }
    runLoop(Current, Position);
    Position = Step.Target;
  }
}

Object *Executor::declare(Frame &Current, uint32_t Number, Condition Birth) {
  if (Object *Old = Current.Locals[Number])
    Old->Held->Expired = Terms.always();
  Object *Fresh = State.Store.create(ObjectKind::Local, Birth);
  Fresh->IsOnDevice = State.Running != nullptr;
  Fresh->Variable = &Current.Function->Locals[Number];
  Fresh->Function = Current.Function;
  Fresh->Frame = Current.Id;
  if (!State.Running && !Current.Function->IsSystem &&
      ir::mayHoldPointer(Fresh->Variable->Ty))
    State.LatestLocals[Fresh->Variable] = Fresh;
  return Current.Locals[Number] = Fresh;
}

Object *Executor::localOf(Frame &Current, uint32_t Number) {
  Object *Known = Current.Locals[Number];
  return Known ? Known : declare(Current, Number, Current.Entered);
}

Value Executor::evaluate(Frame &Current, ir::Operand Operand, ir::Type Ty) {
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

Value Executor::load(Frame &Current, const ir::Instruction &Step) {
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
  return State.load(evaluate(Current, Address, PointerType), Step.Ty);
}

void Executor::store(Frame &Current, const ir::Instruction &Step,
                     Value Stored) {
  ir::Operand Address = Step.Operands[0];
  if (isPlainLocal(*Current.Function.Item, Address))
    State.store({State.Path, localOf(Current, Address.Index),
                 Terms.constant(Address.Immediate)},
                static_cast<int64_t>(Step.Ty.Size), Stored);
  else
    State.store(evaluate(Current, Address, PointerType), Step.Ty, Stored);
}

void Executor::jump(Frame &Current, uint32_t To, Condition When) {
  if (When->isFalse())
    return;
  auto [Entry, IsFirst] = Current.Waiting.try_emplace(To, When);
  if (!IsFirst)
    Entry->second = Terms.either(Entry->second, When);
}

void Executor::executeBranch(Frame &Current, const ir::Instruction &Step) {
  Value Tested = evaluate(Current, Step.Operands[0]);
  Condition Taken = Terms.isNonZero(Tested.Sym);
  bool EndsLoop = Step.IsLoopTest && Current.Test && !Current.Test->Passes;
  if (const Provenance *Compared =
          EndsLoop ? comparisonBehind(Tested) : nullptr;
      Compared && Terms.under(Compared->Result, State.Path) ==
                      Terms.under(Tested.Sym, State.Path))
    *Current.Test = {Compared->At->Op,
                     Terms.subtract(Compared->Left.Sym, Compared->Right.Sym)};
  beforeBranch(Current, Step, Tested, Taken);
  if (EndsLoop)
    Current.Test->Passes = Taken;
  jump(Current, Step.Target, Terms.both(State.Path, Taken));
  jump(Current, Step.ElseTarget, Terms.without(State.Path, Taken));
  State.Path = Terms.never();
}

void Executor::executeLaunch(Frame &Current, const ir::Instruction &Step) {
  Value Grid = evaluate(Current, Step.Operands[1], PointerType);
  Value Block = evaluate(Current, Step.Operands[2], PointerType);
  LaunchShape Shape;
  for (int64_t Axis = 0; Axis < 3; ++Axis) {
    Shape.Grid[Axis] = State.load(State.offset(Grid, 4 * Axis), IntType).Sym;
    Shape.Block[Axis] = State.load(State.offset(Block, 4 * Axis), IntType).Sym;
  }
  Shape.Stream =
      State.streamOf(evaluate(Current, Step.Operands[4], PointerType));
  launch(evaluate(Current, Step.Operands[0], PointerType), Shape,
         evaluateArguments(Current, Step));
}

/// Gives up the host's paths on which \p Index leaves its array. If it does so
/// on all, it may name the array's end, unless a loop has merely been taken
/// further than the array allows.
static Term keepInside(Machine &State, Term Index, int64_t Length) {
  if (State.Running)
    return Index;
  Condition Inside = State.Terms.isIn(Index, {0, Length - 1});
  if (Inside->isComplex())
    return State.Terms.symbol(Lost, {0, Length - 1});
  Inside = State.Terms.both(State.Path, Inside);
  if (!Inside->isFalse() || (State.Iteration && State.Iteration->MayNotRun))
    State.Path = Inside;
  return Index;
}

Value Executor::executeOperator(Frame &Current, const ir::Instruction &Step) {
  bool Compares = Step.Code == Opcode::Compare;
  Value A = evaluate(Current, Step.Operands[0], Step.Ty);
  Value B = evaluate(Current, Step.Operands[1], Compares ? Step.Ty : IntType);
  const bool IsBounded = Step.Operands.size() > 2;
  if (IsBounded && Step.Op == ir::Operator::Mul)
    A.Sym = keepInside(State, A.Sym, Step.Operands[2].Immediate);
  Arithmetic Compute = State.arithmetic();
  Term Result =
      Compares ? Terms.truth(Compute.compare(Step.Op, Step.Ty, A.Sym, B.Sym))
               : Compute.binary(Step.Op, Step.Ty, A.Sym, B.Sym);
  // Only an input is taken for an enumerator: the program may compute others.
  if (const Atom *Input = IsBounded && Step.Op == ir::Operator::Sub
                              ? A.Sym->asAtom(AtomKind::Symbol)
                              : nullptr;
      Input && !Input->Blame)
    keepInside(State, Result, Step.Operands[2].Immediate);
  if (!Compares && Step.Ty.Kind == ir::TypeKind::Pointer)
    State.Store.noteStep(A.Sym, Result);
  if (!Compares && !A.From && !B.From)
    return {Result};
  return {Result,
          State.keep(Provenance{Result, Current.Function.Unit, &Step, A, B})};
}

Value Executor::executeSelect(Frame &Current, const ir::Instruction &Step) {
  Choice Parts{evaluate(Current, Step.Operands[0], IntType),
               evaluate(Current, Step.Operands[1], Step.Ty),
               evaluate(Current, Step.Operands[2], Step.Ty)};
  Condition Holds = Terms.given(Terms.isNonZero(Parts.Test.Sym), State.Path);
  Parts.Result = Terms.under(
      Terms.select(Holds, Parts.Then.Sym, Parts.Else.Sym), State.Path);
  const Provenance *Arm =
      Holds->isTrue() || (Holds->Variable && !Parts.Else.From)
          ? Parts.Then.From
          : Parts.Else.From;
  if (!Arm)
    return {Parts.Result};
  Provenance *Taken = State.keep(*Arm);
  Taken->ChosenBy = State.keep(Parts);
  return {Parts.Result, Taken};
}

void Executor::afterMember(const ir::Member &Named, Value Address) {
  if (State.Running && Named.Ty != SizeType)
    return;
  for (const Target &At : State.targets(Address)) {
    applyContract(State, Shared.Contracts, Named, At);
    if (At.In && !State.Running &&
        llvm::none_of(At.In->Members, [&](const MemberPlace &Each) {
          return Each.Offset == At.Offset && Each.Is->Id == Named.Id;
        }))
      At.In->Members.push_back({At.Offset, &Named});
  }
}

void Executor::execute(Frame &Current, const ir::Instruction &Step) {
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
        Local && !Local->IsOnDevice)
      Local->Held->Expired = Terms.either(Local->Held->Expired, State.Path);
    break;
  case Opcode::Load:
    Result = load(Current, Step);
    break;
  case Opcode::Store:
    store(Current, Step, Operand(1, Step.Ty));
    break;
  case Opcode::Copy:
    State.copy(Operand(0), Operand(1), Operand(2, SizeType).Sym);
    break;
  case Opcode::Zero:
    State.fill(Operand(0), Terms.constant(0), Operand(1, SizeType).Sym);
    break;
  case Opcode::Binary:
  case Opcode::Compare:
    Result = executeOperator(Current, Step);
    break;
  case Opcode::Select:
    Result = executeSelect(Current, Step);
    break;
  case Opcode::Member:
    Result = Step.Operands[1].Immediate == 0 ? Operand(0)
                                             : executeOperator(Current, Step);
    afterMember(Current.Function.Unit->Members[Step.Member], Result);
    break;
  case Opcode::Cast:
    Result = Operand(0, Step.FromTy);
    Result.Sym = State.arithmetic().convert(Result.Sym, Step.FromTy, Step.Ty);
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
  case Opcode::Unknown: {
    auto Blame = State.blame(UnknownReason::BrokenCode);
    Result = callUnknown(evaluateArguments(Current, Step), Step.Arguments,
                         Step.Ty, Reach::WritesAll);
    break;
  }
  }
  if (Step.Result != ir::NoIndex)
    Current.Registers[Step.Result] = Result;
}

} // namespace ttidy::analysis
