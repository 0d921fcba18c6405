#include "checker/program/Footprint.h"
#include "checker/program/Program.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::analysis {

using ir::Opcode;
using ir::OperandKind;

namespace {

/// The field or global that an address leads into.
struct Origin {
  ir::NameId Id = 0;
  const Origin *Outer = nullptr;
  bool IsBehind = false; ///< The address was loaded from there.
  bool IsGlobal = false;
};

class Reader {
public:
  Reader(const Program &Code, FunctionRef Function)
      : Code(Code), Function(Function), OfRegister(Function->RegisterCount) {}

  Footprint read(uint32_t Begin = 0, uint32_t End = ir::NoIndex) && {
    for (auto [At, Step] :
         llvm::enumerate(llvm::ArrayRef(Function->Body).take_front(End))) {
      // Those before it only say where its addresses lead.
      if (At == Begin)
        Found = {};
      if (const Origin *Result = read(Step); Step.Result != ir::NoIndex)
        OfRegister[Step.Result] = Result;
    }
    return std::move(Found);
  }

private:
  using Variable = std::tuple<OperandKind, uint32_t, int64_t>;

  Origin *name(ir::NameId Id, const Origin *Outer) {
    Found.Named.insert(Id);
    return &Origins.emplace_back(Origin{Id, Outer});
  }

  const Origin *behind(const Origin *Holder) {
    return Holder
               ? &Origins.emplace_back(Origin{Holder->Id, Holder->Outer, true})
               : nullptr;
  }

  const Origin *originOf(ir::Operand Address) {
    if (Address.Kind == OperandKind::Register)
      return OfRegister[Address.Index];
    if (auto Field =
            OfVariable.find({Address.Kind, Address.Index, Address.Immediate});
        Field != OfVariable.end())
      return Field->second;
    if (Address.Kind != OperandKind::Global)
      return nullptr;
    GlobalRef Global = Code.global(*Function.Unit, Address.Index);
    if (Global->IsConst || Global->IsSystem)
      return nullptr;
    Origin *Whole = name(idOf(Global), nullptr);
    Whole->IsGlobal = true;
    return Whole;
  }

  void write(const Origin *To) {
    if (To && !To->IsBehind)
      Found.Written.insert(To->Id);
    while (To && To->Outer && !To->IsBehind)
      To = To->Outer;
    if (To && To->IsGlobal && !To->IsBehind)
      Found.Written.insert(To->Id);
  }

  void repoint(const Origin *To) {
    if (!To)
      return;
    Found.Repointed.insert(To->Id);
    while ((To = To->Outer))
      Found.Traversed.insert(To->Id);
  }

  const Origin *readMember(const ir::Instruction &Step) {
    const ir::Operand Base = Step.Operands[0];
    const Origin *Field =
        name(Function.Unit->Members[Step.Member].Id, originOf(Base));
    if (Base.Kind != OperandKind::Register)
      OfVariable[{Base.Kind, Base.Index,
                  Base.Immediate + Step.Operands[1].Immediate}] = Field;
    return Field;
  }

  const Origin *readStore(const ir::Instruction &Step) {
    const ir::Operand Address = Step.Operands[0];
    const Origin *To = originOf(Address);
    const Origin *Stored = originOf(Step.Operands[1]);
    // Whoever has its address may write it.
    write(Stored);
    write(To);
    if (ir::mayHoldPointer(Step.Ty))
      repoint(To);
    if (!To && Stored && Address.Kind == OperandKind::Local)
      HeldByLocal[Address.Index] = Stored;
    return nullptr;
  }

  const Origin *readLoad(const ir::Instruction &Step) {
    const ir::Operand Address = Step.Operands[0];
    const Origin *From = originOf(Address);
    if (Step.Ty.Kind != ir::TypeKind::Pointer)
      return nullptr;
    return !From && Address.Kind == OperandKind::Local
               ? HeldByLocal.lookup(Address.Index)
               : behind(From);
  }

  const Origin *readCall(const ir::Instruction &Step) {
    const FunctionRef Callee =
        calleeOf(*Function.Unit, Step)
            ? Code.function(*Function.Unit, Step.Operands[0].Index)
            : FunctionRef();
    const bool IsMissing =
        !Callee || (!Callee->HasBody && !Callee->IsSystem) || Callee->IsStandIn;
    const unsigned Does = Callee ? Code.effectsOf(Callee).Flags : 0;
    const bool MovesPointers =
        Step.Code != Opcode::Launch &&
        (IsMissing || (Does & (Effects::StoresPointers | Effects::Allocates |
                               Effects::Binds)));
    const bool IsUsersMethod =
        !IsMissing && !Callee->IsSystem && !Callee->Class.empty();
    Found.IsOpen |= Step.Code == Opcode::Call && !Callee;

    const Origin *First = nullptr;
    for (const ir::Argument &Passed : Step.Arguments) {
      const Origin *Given = originOf(Passed.Value);
      const bool IsFirst = &Passed == Step.Arguments.data();
      First = IsFirst ? Given : First;
      const bool IsReference =
          Passed.Value.Kind == OperandKind::Global &&
          isReference(Function.Unit->Globals[Passed.Value.Index]);
      if (IsReference && (Does & Effects::Binds))
        repoint(Given);
      // The runtime takes the symbol that it copies to as a constant.
      if (IsFirst && !IsMissing && Callee->IsSystem && !IsReference &&
          (Does & Effects::UsesDevice) && Step.Code == Opcode::Call &&
          Passed.Value.Kind == OperandKind::Global &&
          Function.Unit->Globals[Passed.Value.Index].Space !=
              ir::Storage::Host) {
        write(Given);
        if (ir::mayHoldPointer(Function.Unit->Globals[Passed.Value.Index].Ty))
          repoint(Given);
      }
      if (IsReference || Passed.PointsToConst ||
          Passed.Ty.Kind != ir::TypeKind::Pointer)
        continue;
      // A method of the user's names what it writes.
      if (!IsFirst || !IsUsersMethod)
        write(Given);
      if (MovesPointers && Passed.Pointee.Size &&
          (Passed.IsStandIn || ir::mayHoldPointer(Passed.Pointee)))
        repoint(Given);
      Found.IsOpen |= (IsMissing || Callee->IsSystem) &&
                      (!Given || Given->IsBehind) &&
                      Passed.Value.Kind == OperandKind::Register &&
                      Passed.Pointee.Kind == ir::TypeKind::Aggregate &&
                      !Passed.IsStandIn && (IsMissing || Callee->Class.empty());
    }
    // An accessor hands out a part of its object.
    return Step.Ty.Kind == ir::TypeKind::Pointer ? behind(First) : nullptr;
  }

  /// Returns where the result leads.
  const Origin *read(const ir::Instruction &Step) {
    switch (Step.Code) {
    case Opcode::Member:
      return readMember(Step);
    case Opcode::Load:
      return readLoad(Step);
    case Opcode::Store:
      return readStore(Step);
    case Opcode::Call:
    case Opcode::Launch:
    case Opcode::Unknown:
      return readCall(Step);
    case Opcode::Copy:
    case Opcode::Zero: {
      const Origin *To = originOf(Step.Operands[0]);
      originOf(Step.Operands[1]);
      write(To);
      repoint(To);
      Found.IsOpen |= (!To || To->IsBehind) &&
                      Step.Operands[0].Kind == OperandKind::Register;
      return nullptr;
    }
    case Opcode::Return:
      if (!Step.Operands.empty())
        write(originOf(Step.Operands[0]));
      return nullptr;
    default:
      break;
    }
    const Origin *Result = nullptr;
    for (ir::Operand Each : Step.Operands)
      if (const Origin *Own = originOf(Each); !Result)
        Result = Own;
    return Result;
  }

  const Program &Code;
  FunctionRef Function;
  Footprint Found;
  std::deque<Origin> Origins;
  std::vector<const Origin *> OfRegister;
  std::map<Variable, const Origin *> OfVariable;
  llvm::DenseMap<uint32_t, const Origin *> HeldByLocal;
};

} // namespace

ir::NameId idOf(GlobalRef Global) {
  // Each unit has a copy of an inline variable, and they are one.
  const bool IsOfUnit =
      Global->IsDefined && Global->Link != ir::Linkage::Inline;
  return llvm::xxh3_64bits(Global->Symbol) +
         (IsOfUnit ? llvm::xxh3_64bits(Global.Unit->Path) : 0);
}

bool Footprint::mayRepoint(llvm::ArrayRef<ir::NameId> Path) const {
  for (ir::NameId Each : Path) {
    if (Repointed.contains(Each))
      return true;
    if (!Traversed.contains(Each))
      break;
  }
  return false;
}

void Footprint::absorb(const Footprint &Callee) {
  Named.insert_range(Callee.Named);
  Written.insert_range(Callee.Written);
  Repointed.insert_range(Callee.Repointed);
  Traversed.insert_range(Callee.Traversed);
  IsOpen |= Callee.IsOpen;
}

Footprint footprintOfRange(const Program &Code, FunctionRef Function,
                           uint32_t Begin, uint32_t End) {
  Footprint Found = Reader(Code, Function).read(Begin, End);
  for (FunctionRef Callee : Code.usedBy(Function, Begin, End))
    Found.absorb(Code.footprintOf(Callee));
  return Found;
}

Footprint ownFootprint(const Program &Code, FunctionRef Function) {
  // The library's code is judged by what the user's hands to it, but it may
  // call anything that was put into a `std::function`.
  if (Function->IsSystem)
    return {.IsOpen =
                llvm::StringRef(Function->Name).starts_with("std::function")};
  return Reader(Code, Function).read();
}

} // namespace ttidy::analysis
