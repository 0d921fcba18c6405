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

  auto Passing = [&](uint32_t Number) -> ir::Argument {
    if (Number == ir::NoIndex)
      return {.Ty = OffsetType};
    const unsigned Outputs = S->getNumOutputs();
    const Expr *Written = Number < Outputs ? S->getOutputExpr(Number)
                                           : S->getInputExpr(Number - Outputs);
    return {.Value = Operands[Number].Value,
            .Ty = Operands[Number].Ty,
            .Spelling = spell(Written->IgnoreParenCasts())};
  };

  std::vector<Operand> Results(S->getNumOutputs());
  auto Perform = [&](const PtxAccess &Access) {
    using Kind = PtxAccess::Kind;
    const AsmOperand &Base = Operands[Access.Address];
    Operand First = B.convert(Base.Value, Base.Ty, Pointer);
    if (Access.OffsetOperand != ir::NoIndex) {
      const AsmOperand &Bytes = Operands[Access.OffsetOperand];
      First = B.offset(First, B.convert(Bytes.Value, Bytes.Ty, OffsetType));
    }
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
      Operand Loaded = Access.What != Kind::ReadOnlyLoad
                           ? B.load(Address, Ty)
                           : callSystem("__ldg", Ty,
                                        {{.Value = Address,
                                          .Ty = Pointer,
                                          .Pointee = Ty,
                                          .PointsToConst = true}});
      if (Access.What == Kind::Update)
        B.store(Address, {}, Ty);
      if (IsNamed && Number < Results.size() && !Access.IsPredicated)
        Results[Number] = Loaded;
    }
  };
  auto Fetch = [&](const PtxFetch &Each) {
    // PTX moves bits, and widens a fetched texel to four words. Neither says
    // anything of the texel's type.
    const ir::Type Texel{.Kind = Each.Bytes ? ir::TypeKind::Aggregate
                                            : ir::TypeKind::Void,
                         .Size = Each.Bytes};
    const Operand Scratch = B.temporary(Each.Bytes ? Texel : SizeType);
    Arguments Passed = {
        Each.IsWrite
            ? ir::Argument{.Value = Scratch, .Ty = Texel}
            : ir::Argument{.Value = Scratch, .Ty = Pointer, .Pointee = Texel},
        Passing(Each.Handle)};
    for (uint32_t Number : Each.Coordinates)
      Passed.push_back(Passing(Number));
    callSystem(Each.Function, {}, std::move(Passed));
  };
  auto Guarded = [&](const auto &Each, const auto &Run) {
    when(Each.IsPredicated ? Operand() : integer(1), BoolType,
         [&] { Run(Each); });
  };
  const std::string Text = S->getAsmString();
  if (StringRef(Text).contains("griddepcontrol.wait"))
    callSystem("cudaGridDependencySynchronize", {}, {});
  if (StringRef(Text).contains("griddepcontrol.launch_dependents"))
    callSystem("cudaTriggerProgrammaticLaunchCompletion", {}, {});
  const PtxEffects Effects = readPtx(Text, Operands.size());
  for (const PtxFetch &Each : Effects.Fetches)
    Guarded(Each, Fetch);
  for (const PtxAccess &Each : Effects.Accesses)
    Guarded(Each, Perform);

  Arguments Wide;
  for (auto [Number, Each] : llvm::enumerate(Operands))
    if (Each.Ty.Size == Pointer.Size && Each.Ty.Kind != ir::TypeKind::Float &&
        (Number >= S->getNumOutputs() || S->isOutputPlusConstraint(Number)))
      Wide.push_back(Passing(Number));
  if (Effects.HasUnreadFetch)
    callSystem("__tt_unread_fetch", {}, Wide);
  if (Effects.HasUnreadStore)
    callSystem("__tt_unread_store", {}, Wide);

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
