// Inline assembly: its accesses to global memory, and unknown outputs.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/PtxAccess.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Operand;

namespace {
struct AsmOperand {
  Operand Address; ///< Of an output.
  Operand Value;
  ir::Type Ty;
};
} // namespace

void FunctionLowering::assembly(const GCCAsmStmt *S) {
  Scope FullExpression(*this);
  std::vector<AsmOperand> Operands;
  for (unsigned I = 0; I < S->getNumOutputs(); ++I) {
    const Expr *Output = S->getOutputExpr(I);
    Operand Address = address(Output);
    Operands.push_back(
        {Address,
         S->isOutputPlusConstraint(I) ? loadFrom(Address, Output) : Operand(),
         type(Output)});
  }
  for (const Expr *Input : S->inputs())
    Operands.push_back({{}, value(Input), type(Input)});

  std::vector<Operand> Results(S->getNumOutputs());
  auto Perform = [&](const PtxAccess &Access) {
    using Kind = PtxAccess::Kind;
    const AsmOperand &Base = Operands[Access.Address];
    Operand First = B.convert(Base.Value, Base.Ty, Pointer);
    for (auto [Position, Number] : llvm::enumerate(Access.Values)) {
      Operand Address =
          B.offset(First, Access.Offset + Position * Access.Element.Size);
      // PTX moves bits; the operand says what they are.
      bool IsNamed = Number < Operands.size() &&
                     Operands[Number].Ty.Size == Access.Element.Size &&
                     Operands[Number].Ty.Kind != ir::TypeKind::Aggregate;
      ir::Type Ty = IsNamed ? Operands[Number].Ty : Access.Element;
      if (Access.What == Kind::Store) {
        B.store(Address, IsNamed ? Operands[Number].Value : Operand(), Ty);
        continue;
      }
      Operand Loaded =
          Access.What != Kind::ReadOnlyLoad
              ? B.load(Address, Ty)
              : B.emit({.Code = ir::Opcode::Call,
                        .Ty = Ty,
                        .Operands = {Unit.systemFunction("__ldg", Ty, Pointer)},
                        .Arguments = {{.Value = Address,
                                       .Ty = Pointer,
                                       .Pointee = Ty,
                                       .PointsToConst = true}}});
      if (Access.What == Kind::Update)
        B.store(Address, {}, Ty);
      if (IsNamed && Number < Results.size() && !Access.IsPredicated)
        Results[Number] = Loaded;
    }
  };
  for (const PtxAccess &Access : findPtxAccesses(S->getAsmString())) {
    if (Access.Address >= Operands.size())
      continue;
    if (Access.IsPredicated)
      when({}, BoolType, [&] { Perform(Access); });
    else
      Perform(Access);
  }

  for (auto [I, Result] : llvm::enumerate(Results)) {
    const Expr *Output = S->getOutputExpr(I);
    if (Types.isAggregate(Output->getType()))
      unknown("inline assembly", {},
              {objectArgument(Operands[I].Address, Output->getType())});
    else
      storeTo(Operands[I].Address, Result, Output);
  }
}

} // namespace ttidy::frontend
