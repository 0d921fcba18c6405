// Try blocks. A handler is examined on a path of its own, for the exceptions of
// code that we don't see, and that path ends with it. The paths that come from
// a `throw` of the user's join it there, and go on.
#include "checker/frontend/lower/Exceptions.h"
#include "checker/frontend/lower/FunctionLowering.h"
#include "llvm/Support/DJB.h"

using namespace clang;

namespace ttidy::frontend {

static ir::Argument nameOf(QualType T) {
  if (T.isNull())
    return {integer(0), OffsetType};
  const std::string Name = T.getNonReferenceType()
                               .getCanonicalType()
                               .getUnqualifiedType()
                               .getAsString();
  return {integer(int64_t{llvm::djbHash(Name)} + 1), OffsetType};
}

SmallVector<ir::Argument> typesThrownBy(const CXXThrowExpr *E) {
  SmallVector<QualType> Types{E->getSubExpr() ? E->getSubExpr()->getType()
                                              : QualType()};
  for (size_t Next = 0; Next < Types.size(); ++Next)
    if (const CXXRecordDecl *Class =
            Types[Next].isNull() ? nullptr : Types[Next]->getAsCXXRecordDecl();
        Class && Class->hasDefinition())
      for (const CXXBaseSpecifier &Base : Class->bases())
        Types.push_back(Base.getType());
  return llvm::to_vector(llvm::map_range(Types, nameOf));
}

static bool mayThrow(const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  const auto *Construct = dyn_cast<CXXConstructExpr>(S);
  if (!Call && !Construct)
    return isa<CXXThrowExpr, CXXNewExpr>(S);
  const FunctionDecl *Callee =
      Call ? Call->getDirectCallee() : Construct->getConstructor();
  if (!Callee)
    return true;
  // CUDA's C++ overloads only pass their arguments on to C.
  const bool IsCuda =
      Callee->getIdentifier() && Callee->isGlobal() &&
      Callee->getName().starts_with("cuda") &&
      Callee->getASTContext().getSourceManager().isInSystemHeader(
          Callee->getLocation());
  return !IsCuda && !Callee->isExternC() && !Callee->isTrivial() &&
         !Callee->isConstexpr() && !Callee->hasAttr<CUDAGlobalAttr>();
}

bool FunctionLowering::leavesHandler(const Stmt *S) const {
  if (!OpenHandler)
    return false;
  if (const auto *Goto = dyn_cast<GotoStmt>(S))
    return !containsStatement(OpenHandler, [&](const Stmt *Inner) {
      return Inner == Goto->getLabel()->getStmt();
    });
  return isa<ReturnStmt>(S) || (isa<BreakStmt>(S) && !Break) ||
         (isa<ContinueStmt>(S) && !Continue);
}

void FunctionLowering::tryStatement(const CXXTryStmt *S) {
  const CompoundStmt *Block = S->getTryBlock();
  const ArrayRef<Stmt *> Statements(Block->body_begin(), Block->body_end());
  if (!IsUserCode || containsStatement(Block, llvm::IsaPred<LabelStmt>)) {
    statement(Block);
    return;
  }
  // The throw is put before the last statement that may throw, so the handler
  // finds done what earlier ones set up, and not what later ones take down.
  size_t Throws = 0;
  for (auto [Position, Each] : llvm::enumerate(Statements))
    if (containsStatement(Each, mayThrow))
      Throws = Position;

  const size_t Outside = Cleanups.size();
  auto Acts = [&](unsigned I) {
    return containsStatement(
        S->getHandler(I), llvm::IsaPred<CallExpr, BinaryOperator, ReturnStmt>);
  };
  const Operand Start = callSystem("__tt_try", OffsetType, {});
  SmallVector<Label> Handlers;
  {
    Scope Inner(*this, Block);
    sequence(Statements.take_front(Throws));
    for (unsigned I = 0; I < S->getNumHandlers(); ++I) {
      Handlers.push_back(B.label());
      if (Acts(I))
        when({}, BoolType, [&] { jump({Handlers.back(), Outside}); });
    }
    sequence(Statements.drop_front(Throws));
  }
  const Label End = B.label();
  B.jump(End);
  llvm::SaveAndRestore OuterBreak(Break, {});
  llvm::SaveAndRestore OuterContinue(Continue, {});
  for (auto [I, Handler] : llvm::enumerate(Handlers)) {
    const CXXCatchStmt *Catch = S->getHandler(I);
    llvm::SaveAndRestore Outer(OpenHandler, Catch);
    B.bind(Handler);
    if (B.isReachable())
      callSystem("__tt_catch", {},
                 {{Start, OffsetType}, nameOf(Catch->getCaughtType())});
    if (const VarDecl *Caught = Catch->getExceptionDecl();
        Caught && B.isReachable())
      Variables[Caught] = {unknown("an exception", Pointer), false};
    statement(Catch->getHandlerBlock());
    when(callSystem("__tt_is_supposed", BoolType, {}), BoolType,
         [&] { B.emit({.Code = ir::Opcode::Stop}); });
    B.jump(End);
  }
  B.bind(End);
}

} // namespace ttidy::frontend
