#include "checker/frontend/lower/Builder.h"
#include "checker/ir/Folding.h"
#include <bit>
#include <cmath>
#include <optional>

using namespace ttidy::ir;

namespace ttidy::frontend {

Operand real(double Value) {
  return {OperandKind::Real, 0, std::bit_cast<int64_t>(Value)};
}

static bool isInteger(Operand Op) { return Op.Kind == OperandKind::Integer; }

static Operand truncate(uint64_t Value, Type Ty) {
  return integer(wrapTo(Value, Ty));
}

static Operand rounded(double Value, Type Ty) {
  return real(Ty.Size == sizeof(float) ? static_cast<float>(Value) : Value);
}

Operand number(int Value, Type Ty) {
  return Ty.Kind == TypeKind::Float ? real(Value) : truncate(Value, Ty);
}

static std::optional<Operand> fold(Operator Op, Operand A, Operand B, Type Ty) {
  if (A.Kind == OperandKind::Real && B.Kind == OperandKind::Real &&
      Op == Operator::Sub)
    return rounded(std::bit_cast<double>(A.Immediate) -
                       std::bit_cast<double>(B.Immediate),
                   Ty);
  if (!isInteger(A) || !isInteger(B) || Ty.Size > 8)
    return std::nullopt;
  if (auto Value = foldIntegers(Op, A.Immediate, B.Immediate,
                                Ty.Kind == TypeKind::Signed))
    return truncate(*Value, Ty);
  return std::nullopt;
}

static bool yieldsValue(const Instruction &I) {
  switch (I.Code) {
  case Opcode::Load:
  case Opcode::Binary:
  case Opcode::Compare:
  case Opcode::Cast:
  case Opcode::Select:
  case Opcode::Member:
    return true;
  case Opcode::Call:
  case Opcode::Unknown:
    return I.Ty.Kind != TypeKind::Void && I.Ty.Kind != TypeKind::Aggregate;
  default:
    return false;
  }
}

Operand Builder::addLocal(std::string Name, Type Ty, Location Where) {
  Locals.push_back({std::move(Name), Ty, Where});
  return {OperandKind::Local, static_cast<uint32_t>(Locals.size() - 1)};
}

Operand Builder::temporary(Type Ty) {
  Operand Address = addLocal("", Ty, Loc);
  emit({.Code = Opcode::Declare, .Operands = {Address}});
  return Address;
}

Operand Builder::flag() {
  Operand Address = addLocal("", BoolType, Loc);
  Prologue.push_back(
      {.Code = Opcode::Declare, .Loc = Loc, .Operands = {Address}});
  Prologue.push_back({.Code = Opcode::Store,
                      .Ty = BoolType,
                      .Loc = Loc,
                      .Operands = {Address, integer(0)}});
  return Address;
}

Operand Builder::emit(Instruction I) {
  if (!Reachable)
    return {};
  Operand Result;
  if (yieldsValue(I)) {
    I.Result = RegisterCount++;
    Result = {OperandKind::Register, I.Result};
  }
  I.Loc = Loc;
  Reachable = I.Code != Opcode::Jump && I.Code != Opcode::Branch &&
              I.Code != Opcode::Return && I.Code != Opcode::Stop;
  Body.push_back(std::move(I));
  return Result;
}

static bool isScalar(Type Ty) {
  return Ty.Kind != TypeKind::Void && Ty.Kind != TypeKind::Aggregate;
}

Operand Builder::load(Operand Address, Type Ty, uint32_t Spelling) {
  if (!isScalar(Ty))
    return {};
  return emit({.Code = Opcode::Load,
               .Ty = Ty,
               .Spelling = Spelling,
               .Operands = {Address}});
}

void Builder::store(Operand Address, Operand Value, Type Ty,
                    uint32_t Spelling) {
  if (isScalar(Ty))
    emit({.Code = Opcode::Store,
          .Ty = Ty,
          .Spelling = Spelling,
          .Operands = {Address, Value}});
}

Operand Builder::binary(Operator Op, Operand A, Operand B, Type Ty) {
  if (!isScalar(Ty))
    return {};
  if (auto Folded = fold(Op, A, B, Ty))
    return *Folded;
  if (Op == Operator::Add || Op == Operator::Sub) {
    if (B == integer(0))
      return A;
    if (isInteger(B) &&
        (A.Kind == OperandKind::Local || A.Kind == OperandKind::Global)) {
      A.Immediate =
          foldIntegers(Op, A.Immediate, B.Immediate, true).value_or(0);
      return A;
    }
  }
  if ((Op == Operator::Mul || Op == Operator::Div) && B == integer(1))
    return A;
  return emit({.Code = Opcode::Binary, .Op = Op, .Ty = Ty, .Operands = {A, B}});
}

Operand Builder::compare(Operator Op, Operand A, Operand B, Type Ty) {
  if (!isScalar(Ty))
    return {};
  if (auto Folded = fold(Op, A, B, Ty))
    return *Folded;
  return emit(
      {.Code = Opcode::Compare, .Op = Op, .Ty = Ty, .Operands = {A, B}});
}

Operand Builder::convert(Operand Value, Type From, Type To) {
  if (From == To)
    return Value;
  if (!isScalar(From) || !isScalar(To) || Value.Kind == OperandKind::Unknown)
    return {};
  if (To.Kind == TypeKind::Bool)
    return compare(Operator::NotEqual, Value, number(0, From), From);
  if (isInteger(Value)) {
    if (To.Kind != TypeKind::Float)
      return truncate(Value.Immediate, To);
    if (From.Kind == TypeKind::Signed || Value.Immediate >= 0)
      return rounded(static_cast<double>(Value.Immediate), To);
  }
  if (Value.Kind == OperandKind::Real) {
    auto Real = std::bit_cast<double>(Value.Immediate);
    if (To.Kind == TypeKind::Float)
      return rounded(Real, To);
    if (std::abs(Real) < 0x1p62)
      return truncate(static_cast<int64_t>(Real), To);
  }
  return emit(
      {.Code = Opcode::Cast, .Ty = To, .FromTy = From, .Operands = {Value}});
}

Operand Builder::offset(Operand Address, Operand Bytes) {
  return binary(Operator::Add, Address, Bytes, Pointer);
}

Operand Builder::offset(Operand Address, int64_t Bytes) {
  return offset(Address, integer(Bytes));
}

Label Builder::label() {
  Labels.emplace_back();
  return static_cast<Label>(Labels.size() - 1);
}

uint32_t Builder::use(Label L) {
  auto Index = static_cast<uint32_t>(L);
  Labels[Index].IsUsed = true;
  return Index;
}

void Builder::bind(Label L) {
  auto Index = static_cast<uint32_t>(L);
  LabelState &State = Labels[Index];
  // Inside a loop that nothing enters from the top, no jump can be honoured.
  if (!State.IsUsed || (!Loops.empty() && Loops.back().Position == NoIndex))
    return;
  if (!Body.empty() && Body.back().Code == Opcode::Jump &&
      Body.back().Target == Index && LastLanding != Body.size())
    Body.pop_back();
  LastLanding = State.Position = Body.size();
  State.InnermostLoop = Loops.empty() ? NoIndex : Loops.back().Position;
  Reachable = true;
}

void Builder::jump(Label L) {
  if (Reachable)
    emit({.Code = Opcode::Jump, .Target = use(L)});
}

void Builder::branch(Operand Condition, Type Ty, Label Then, Label Else) {
  if (!Reachable)
    return;
  if (isInteger(Condition)) {
    jump(Condition.Immediate != 0 ? Then : Else);
    return;
  }
  if (!Loops.empty() && Then == Loops.back().Exit) {
    Condition = compare(Operator::Equal, Condition, number(0, Ty), Ty);
    std::swap(Then, Else);
  }
  emit({.Code = Opcode::Branch,
        .IsLoopTest = !Loops.empty() && Else == Loops.back().Exit,
        .Target = use(Then),
        .ElseTarget = use(Else),
        .Operands = {Condition}});
}

Label Builder::beginLoop(bool TestsLast) {
  Label Exit = label();
  Loops.push_back(
      {Reachable ? static_cast<uint32_t>(Body.size()) : NoIndex, Exit});
  emit({.Code = Opcode::Loop, .TestsLast = TestsLast});
  return Exit;
}

void Builder::endLoop() {
  OpenLoop Loop = Loops.back();
  Loops.pop_back();
  if (Loop.Position == NoIndex)
    return;
  // A jump to the end of the body must differ from a jump out of the loop.
  if (LastLanding == Body.size() || Body.size() == Loop.Position + 1)
    Body.push_back({.Code = Opcode::Nop, .Loc = Loc});
  LastLanding = Body[Loop.Position].Target = Body.size();
  Reachable = false;
  bind(Loop.Exit);
}

void Builder::finish(Function &F, llvm::function_ref<uint32_t()> Spelling) {
  const uint32_t End = Body.size();
  std::optional<Location> Irregular;
  auto Resolve = [&](uint32_t &Target, uint32_t From) {
    const LabelState &State = Labels[Target];
    Target = State.Position;
    if (Target == NoIndex || Target <= From ||
        (State.InnermostLoop != NoIndex && From < State.InnermostLoop)) {
      Target = End;
      Irregular = Body[From].Loc;
    }
    Target += Prologue.size();
  };
  for (uint32_t Position = 0; Position < End; ++Position) {
    Instruction &I = Body[Position];
    if (I.Code == Opcode::Loop)
      I.Target += Prologue.size();
    else if (I.Target != NoIndex)
      Resolve(I.Target, Position);
    if (I.ElseTarget != NoIndex)
      Resolve(I.ElseTarget, Position);
  }
  if (Irregular) {
    Body.push_back(
        {.Code = Opcode::Unknown, .Spelling = Spelling(), .Loc = *Irregular});
    Body.push_back({.Code = Opcode::Stop, .Loc = *Irregular});
  }
  Body.insert(Body.begin(), Prologue.begin(), Prologue.end());
  Body.shrink_to_fit();
  F.RegisterCount = RegisterCount;
  F.Locals = std::move(Locals);
  F.Body = std::move(Body);
}

} // namespace ttidy::frontend
