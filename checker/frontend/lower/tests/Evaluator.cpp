#include "checker/frontend/lower/tests/Evaluator.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"
#include <bit>
#include <cstring>
#include <map>

using namespace ttidy::ir;

namespace ttidy::frontend {
namespace {

/// An integer, an address, or the bits of a double.
using Value = int64_t;

constexpr uint8_t Garbage = 0xAB;
constexpr Value FirstAddress = 4096;
constexpr Value FirstFunction = int64_t{1} << 40;
constexpr unsigned MaxSteps = 1000000;

double asReal(Value V) { return std::bit_cast<double>(V); }
Value fromReal(double V) { return std::bit_cast<Value>(V); }

Value normalize(Value V, Type Ty) {
  if (Ty.Kind == TypeKind::Float)
    return Ty.Size == 4 ? fromReal(static_cast<float>(asReal(V))) : V;
  llvm::APInt Bits = llvm::APInt(64, V).zextOrTrunc(Ty.Size * 8);
  return Ty.Kind == TypeKind::Signed ? Bits.getSExtValue()
                                     : Bits.getZExtValue();
}

template <typename T> T apply(Operator Op, T A, T B) {
  if constexpr (std::is_integral_v<T>) {
    switch (Op) {
    case Operator::Rem:
      return A % B;
    case Operator::Shl:
      return A << B;
    case Operator::Shr:
      return A >> B;
    case Operator::And:
      return A & B;
    case Operator::Or:
      return A | B;
    case Operator::Xor:
      return A ^ B;
    default:
      break;
    }
  }
  switch (Op) {
  case Operator::Add:
    return A + B;
  case Operator::Sub:
    return A - B;
  case Operator::Mul:
    return A * B;
  case Operator::Div:
    return A / B;
  case Operator::Equal:
    return A == B;
  case Operator::NotEqual:
    return A != B;
  case Operator::Less:
    return A < B;
  case Operator::LessEqual:
    return A <= B;
  case Operator::Greater:
    return A > B;
  default:
    return A >= B;
  }
}

Value operate(const Instruction &I, Value A, Value B) {
  bool IsCompare = I.Code == Opcode::Compare;
  if (I.Ty.Kind == TypeKind::Float) {
    double Result = apply(I.Op, asReal(A), asReal(B));
    return IsCompare ? Result != 0 : normalize(fromReal(Result), I.Ty);
  }
  Value Result = I.Ty.Kind == TypeKind::Signed ? apply(I.Op, A, B)
                                               : apply<uint64_t>(I.Op, A, B);
  return IsCompare ? Result : normalize(Result, I.Ty);
}

Value convert(Value V, Type From, Type To) {
  bool FromReal = From.Kind == TypeKind::Float;
  if (FromReal != (To.Kind == TypeKind::Float))
    V = FromReal ? static_cast<Value>(asReal(V))
                 : fromReal(static_cast<double>(V));
  return normalize(V, To);
}

class Evaluator {
public:
  explicit Evaluator(const Module &M) : M(M), Memory(FirstAddress) {}

  std::string run() {
    for (uint32_t Index = 0; Index < M.Globals.size(); ++Index)
      global(Index);
    for (const Function &F : M.Functions)
      if (F.Name == "main")
        call(F, {});
    return llvm::join(Output, " ");
  }

private:
  void halt(const std::string &Why) {
    if (!std::exchange(IsHalted, true))
      Output.push_back("<" + Why + ">");
  }

  Value allocate(uint64_t Size, uint8_t Fill) {
    Value Address = Memory.size();
    Memory.resize(Address + llvm::alignTo(Size + 1, 16), Fill);
    return Address;
  }

  void move(Value To, Value From, uint64_t Size) {
    if (isValid(To, Size) && isValid(From, Size))
      std::memmove(&Memory[To], &Memory[From], Size);
  }

  void fill(Value To, uint8_t Byte, uint64_t Size) {
    if (isValid(To, Size))
      std::memset(&Memory[To], Byte, Size);
  }

  bool isValid(Value Address, uint64_t Size) {
    if (Address < FirstAddress || Size > Memory.size() ||
        Address + Size > Memory.size())
      halt("bad address");
    return !IsHalted;
  }

  Value load(Value Address, Type Ty) {
    Value V = 0;
    if (isValid(Address, Ty.Size))
      std::memcpy(&V, &Memory[Address], Ty.Size);
    if (Ty.Kind == TypeKind::Float && Ty.Size == 4)
      return fromReal(std::bit_cast<float>(static_cast<uint32_t>(V)));
    return normalize(V, Ty);
  }

  void store(Value Address, Value V, Type Ty) {
    if (Ty.Kind == TypeKind::Float && Ty.Size == 4)
      V = std::bit_cast<uint32_t>(static_cast<float>(asReal(V)));
    if (isValid(Address, Ty.Size))
      std::memcpy(&Memory[Address], &V, Ty.Size);
  }

  Value global(uint32_t Index) {
    auto [It, IsNew] = Globals.try_emplace(Index);
    if (IsNew) {
      const Global &G = M.Globals[Index];
      It->second = allocate(G.Ty.Size, 0);
      llvm::copy(G.Text, Memory.begin() + It->second);
      if (G.Initializer != NoIndex)
        call(M.Functions[G.Initializer], {});
    }
    return It->second;
  }

  Value callLibrary(llvm::StringRef Name, const std::vector<Value> &Arguments) {
    // The tests' containers are short.
    constexpr Value RowRoom = 128;
    if (Name == "out")
      Output.push_back(std::to_string(Arguments[0]));
    else if (Name.starts_with("operator new"))
      return allocate(Arguments[0], Garbage);
    else if (Name == "__tt_new_row")
      return allocate(2 * RowRoom, Garbage) + RowRoom;
    else if (Name == "__tt_entry")
      return allocate(RowRoom, Garbage);
    else if (Name == "__tt_is_constant" || Name == "__tt_is_short")
      return 1;
    else if (Name == "memcpy" || Name == "memmove")
      move(Arguments[0], Arguments[1], Arguments[2]);
    else if (Name == "memset")
      fill(Arguments[0], Arguments[1], Arguments[2]);
    else if (!Name.starts_with("operator delete") && Name != "__tt_try" &&
             Name != "__tt_throw")
      halt("call of " + Name.str());
    return Arguments.empty() ? 0 : Arguments[0];
  }

  Value call(const Function &F, const std::vector<Value> &Arguments);

  const Module &M;
  std::vector<uint8_t> Memory;
  std::map<uint32_t, Value> Globals;
  std::vector<std::string> Output;
  unsigned Steps = 0;
  bool IsHalted = false;
};

Value Evaluator::call(const Function &F, const std::vector<Value> &Arguments) {
  if (!F.HasBody)
    return callLibrary(F.Name, Arguments);
  if (Arguments.size() != F.Parameters.size()) {
    halt("wrong number of arguments to " + F.Name);
    return 0;
  }
  std::vector<Value> Locals;
  for (auto [Index, Slot] : llvm::enumerate(F.Locals)) {
    bool IsParameter = Index < Arguments.size();
    bool IsPassedInPlace = IsParameter && Slot.Ty.Kind == TypeKind::Aggregate;
    // A variable-length array has no size of its own.
    uint64_t Size = Slot.Ty.Size != 0 ? Slot.Ty.Size : 1024;
    Locals.push_back(IsPassedInPlace ? Arguments[Index]
                                     : allocate(Size, Garbage));
    if (IsParameter && !IsPassedInPlace)
      store(Locals.back(), Arguments[Index], Slot.Ty);
  }
  std::vector<Value> Registers(F.RegisterCount);
  auto Read = [&](Operand Op) -> Value {
    switch (Op.Kind) {
    case OperandKind::Register:
      return Registers[Op.Index];
    case OperandKind::Local:
      return Locals[Op.Index] + Op.Immediate;
    case OperandKind::Global:
      return global(Op.Index) + Op.Immediate;
    case OperandKind::Function:
      return FirstFunction + Op.Index;
    case OperandKind::Unknown:
      return Garbage;
    default:
      return Op.Immediate;
    }
  };

  std::vector<uint32_t> Loops;
  for (uint32_t Position = 0; Position < F.Body.size() && !IsHalted;) {
    if (++Steps > MaxSteps)
      halt("endless");
    const Instruction &I = F.Body[Position++];
    auto Get = [&](size_t Index) { return Read(I.Operands[Index]); };
    Value Result = 0;
    switch (I.Code) {
    case Opcode::Nop:
      break;
    case Opcode::Declare:
    case Opcode::Expire:
      fill(Get(0), Garbage, F.Locals[I.Operands[0].Index].Ty.Size);
      break;
    case Opcode::Load:
      Result = load(Get(0), I.Ty);
      break;
    case Opcode::Store:
      store(Get(0), Get(1), I.Ty);
      break;
    case Opcode::Copy:
      move(Get(0), Get(1), Get(2));
      break;
    case Opcode::Zero:
      fill(Get(0), 0, Get(1));
      break;
    case Opcode::Binary:
    case Opcode::Compare:
      Result = operate(I, Get(0), Get(1));
      break;
    case Opcode::Select:
      Result = Get(Get(0) ? 1 : 2);
      break;
    case Opcode::Member:
      Result = Get(0) + Get(1);
      break;
    case Opcode::Cast:
      Result = convert(Get(0), I.FromTy, I.Ty);
      break;
    case Opcode::Call: {
      std::vector<Value> Passed;
      Passed.reserve(I.Arguments.size());
      for (const Argument &Arg : I.Arguments)
        Passed.push_back(Read(Arg.Value));
      uint64_t Callee = Get(0) - FirstFunction;
      if (Callee < M.Functions.size())
        Result = call(M.Functions[Callee], Passed);
      else
        halt("bad callee in " + F.Name);
      break;
    }
    case Opcode::Jump:
    case Opcode::Branch:
      Position =
          I.Code == Opcode::Jump || Get(0) != 0 ? I.Target : I.ElseTarget;
      while (!Loops.empty() && Position >= F.Body[Loops.back()].Target)
        Loops.pop_back();
      break;
    case Opcode::Loop:
      Loops.push_back(Position - 1);
      break;
    case Opcode::Return:
      return I.Operands.empty() ? 0 : Get(0);
    case Opcode::Stop:
      halt("stop");
      break;
    case Opcode::Launch:
    case Opcode::Unknown:
      halt("unknown in " + F.Name);
      break;
    }
    if (I.Result != NoIndex)
      Registers[I.Result] = Result;
    if (!Loops.empty() && Position == F.Body[Loops.back()].Target)
      Position = Loops.back() + 1;
  }
  return 0;
}

} // namespace

std::string evaluate(const Module &M) { return Evaluator(M).run(); }

} // namespace ttidy::frontend
