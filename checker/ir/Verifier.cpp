#include "checker/ir/Verifier.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <optional>

namespace ttidy::ir {

static bool hasRightOperandCount(const Instruction &I) {
  size_t Count = I.Operands.size();
  switch (I.Code) {
  case Opcode::Nop:
  case Opcode::Jump:
  case Opcode::Loop:
  case Opcode::Stop:
  case Opcode::Unknown:
    return Count == 0;
  case Opcode::Return:
    return Count <= 1;
  case Opcode::Declare:
  case Opcode::Expire:
    return Count == 1 && I.Operands[0].Kind == OperandKind::Local;
  case Opcode::Load:
    return Count == 1 ||
           (Count == 2 && (I.Operands[1].Kind == OperandKind::Function ||
                           I.Operands[1].Kind == OperandKind::Integer));
  case Opcode::Cast:
  case Opcode::Call:
  case Opcode::Branch:
    return Count == 1;
  case Opcode::Store:
  case Opcode::Zero:
  case Opcode::Compare:
    return Count == 2;
  case Opcode::Member:
    return Count == 2 && I.Operands[1].Kind == OperandKind::Integer;
  case Opcode::Binary:
    return Count == 2 ||
           (Count == 3 && (I.Op == Operator::Mul || I.Op == Operator::Sub));
  case Opcode::Copy:
  case Opcode::Select:
    return Count == 3;
  case Opcode::Launch:
    return Count == 5;
  }
  return false;
}

static bool isOptionalIndex(uint32_t Index, size_t Size) {
  return Index == NoIndex || Index < Size;
}

namespace {

/// Walks a body once, which is enough because every jump leads forward.
class BodyVerifier {
public:
  BodyVerifier(const Module &M, const Function &F)
      : M(M), F(F), Assigned(F.RegisterCount),
        Available(llvm::BitVector(F.RegisterCount)) {}

  /// What is wrong with the next instruction, or null.
  const char *step(uint32_t Position);

private:
  const char *checkOperand(Operand Op) const;
  const char *checkData(const Instruction &I);
  const char *checkFlow(const Instruction &I, uint32_t Position);

  const Module &M;
  const Function &F;
  llvm::BitVector Assigned;
  /// The registers that every path has assigned; empty if no path leads here.
  std::optional<llvm::BitVector> Available;
  struct Landing {
    uint32_t EarliestSource;
    llvm::BitVector Available;
  };
  std::map<uint32_t, Landing> Landings;
  std::vector<uint32_t> Loops;
};

} // namespace

const char *BodyVerifier::checkOperand(Operand Op) const {
  switch (Op.Kind) {
  case OperandKind::Register:
    if (Op.Index >= F.RegisterCount ||
        (Available && !Available->test(Op.Index)))
      return "a register is not assigned on every path to its use";
    return nullptr;
  case OperandKind::Local:
    return Op.Index < F.Locals.size() ? nullptr : "no such local";
  case OperandKind::Global:
    return Op.Index < M.Globals.size() ? nullptr : "no such global";
  case OperandKind::Function:
    return Op.Index < M.Functions.size() ? nullptr : "no such function";
  default:
    return nullptr;
  }
}

const char *BodyVerifier::checkData(const Instruction &I) {
  if (!hasRightOperandCount(I))
    return "wrong operands";
  for (Operand Op : I.Operands)
    if (const char *Problem = checkOperand(Op))
      return Problem;
  for (const Argument &Arg : I.Arguments) {
    if (const char *Problem = checkOperand(Arg.Value))
      return Problem;
    if (!isOptionalIndex(Arg.Spelling, M.Strings.size()))
      return "no such string";
  }
  if (!isOptionalIndex(I.Spelling, M.Strings.size()))
    return "no such string";
  if (I.Code == Opcode::Member && I.Member >= M.Members.size())
    return "no such member";
  if (!isOptionalIndex(I.Loc.File, M.Files.size()))
    return "no such file";
  bool IsOperation = I.Code == Opcode::Binary || I.Code == Opcode::Compare ||
                     I.Code == Opcode::Member;
  if (IsOperation != (I.Op != Operator::None) ||
      (I.Code == Opcode::Compare) != (I.Op >= Operator::Equal))
    return "wrong operator";
  if ((IsOperation || I.Code == Opcode::Load || I.Code == Opcode::Store ||
       I.Code == Opcode::Cast) &&
      (I.Ty.Kind == TypeKind::Void || I.Ty.Kind == TypeKind::Aggregate))
    return "the type is not a scalar";
  if (I.Result == NoIndex)
    return nullptr;
  if (I.Result >= F.RegisterCount || Assigned.test(I.Result))
    return "the result is not a new register";
  Assigned.set(I.Result);
  if (Available)
    Available->set(I.Result);
  return nullptr;
}

const char *BodyVerifier::checkFlow(const Instruction &I, uint32_t Position) {
  uint32_t LoopEnd = Loops.empty() ? NoIndex : F.Body[Loops.back()].Target;
  if (I.Code == Opcode::Loop) {
    if (I.Target <= Position || I.Target > F.Body.size() || I.Target > LoopEnd)
      return "a loop does not end inside what holds it";
    Loops.push_back(Position);
    return nullptr;
  }
  if (I.IsLoopTest &&
      (I.Code != Opcode::Branch || Loops.empty() || I.ElseTarget < LoopEnd))
    return "a loop test does not leave a loop";
  std::vector<uint32_t> Targets;
  if (I.Code == Opcode::Jump)
    Targets = {I.Target};
  else if (I.Code == Opcode::Branch)
    Targets = {I.Target, I.ElseTarget};
  for (uint32_t Target : Targets) {
    if (Target <= Position || Target > F.Body.size())
      return "a jump does not lead forward within the function";
    if (Available)
      Landings.try_emplace(Target, Landing{Position, *Available})
          .first->second.Available &= *Available;
  }
  if (!Targets.empty() || I.Code == Opcode::Return || I.Code == Opcode::Stop)
    Available.reset();
  return nullptr;
}

const char *BodyVerifier::step(uint32_t Position) {
  for (; !Loops.empty() && F.Body[Loops.back()].Target == Position;
       Loops.pop_back())
    Available.reset();
  if (auto Node = Landings.extract(Position)) {
    Landing &Here = Node.mapped();
    if (!Loops.empty() && Here.EarliestSource < Loops.back())
      return "a jump enters a loop";
    if (Available)
      Here.Available &= *Available;
    Available = std::move(Here.Available);
  }
  const Instruction &I = F.Body[Position];
  const char *Problem = checkData(I);
  return Problem ? Problem : checkFlow(I, Position);
}

static llvm::Error breach(const llvm::Twine &Where, const char *Problem) {
  return llvm::createStringError("invalid IR in " + Where + ": " + Problem);
}

static llvm::Error verify(const Module &M, const Function &F) {
  if (!isOptionalIndex(F.Loc.File, M.Files.size()))
    return breach(F.Name, "no such file");
  if (!F.HasBody)
    return F.Body.empty() ? llvm::Error::success()
                          : breach(F.Name, "a declaration has instructions");
  if (F.Locals.size() < F.Parameters.size())
    return breach(F.Name, "a parameter has no local");
  for (auto [Declared, Slot] : llvm::zip(F.Parameters, F.Locals))
    if (Declared.Ty != Slot.Ty)
      return breach(F.Name, "a parameter and its local differ in type");
  BodyVerifier Verifier(M, F);
  for (uint32_t Position = 0; Position < F.Body.size(); ++Position)
    if (const char *Problem = Verifier.step(Position))
      return breach(F.Name + " at " + llvm::Twine(Position), Problem);
  return llvm::Error::success();
}

llvm::Error verify(const Module &M) {
  for (const Global &G : M.Globals) {
    if (!isOptionalIndex(G.Loc.File, M.Files.size()))
      return breach(G.Name, "no such file");
    if (!isOptionalIndex(G.Initializer, M.Functions.size()))
      return breach(G.Name, "no such function");
  }
  for (const Function &F : M.Functions)
    if (llvm::Error Problem = verify(M, F))
      return Problem;
  return llvm::Error::success();
}

} // namespace ttidy::ir
