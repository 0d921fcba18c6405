#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/StandIns.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Opcode;
using ir::Operand;

/// Keeps the recursion within a fraction of a thread's stack.
static constexpr unsigned MaxDepth = 1500;

FunctionLowering::FunctionLowering(ModuleLowering &Unit, uint32_t Index)
    : Unit(Unit), Context(Unit.Context), Types(Unit.Types),
      Pointer(Types.pointer()), Index(Index),
      IsUserCode(!Unit.M.Functions[Index].IsSystem), B(Pointer) {
  B.Loc = Unit.M.Functions[Index].Loc;
}

FunctionLowering::At::At(FunctionLowering &Owner, SourceLocation Loc)
    : Owner(Owner), Saved(Owner.B.Loc) {
  ++Owner.Depth;
  SourceTable &Source = Owner.Unit.Source;
  if (Owner.IsUserCode ? Source.isUserCode(Loc) : Loc.isValid())
    Owner.B.Loc = Source.locate(Loc);
}

FunctionLowering::At::~At() {
  --Owner.Depth;
  Owner.B.Loc = Saved;
}

bool FunctionLowering::At::skips() const {
  if (Owner.Depth <= MaxDepth)
    return !Owner.B.isReachable();
  Owner.HasErrors = true;
  Owner.unknown("code that is nested too deeply", {});
  return true;
}

FunctionLowering::Scope::Scope(FunctionLowering &Owner, const Stmt *S)
    : Owner(Owner) {
  Owner.Scopes.push_back({S, Owner.Cleanups.size()});
}

FunctionLowering::Scope::~Scope() {
  auto [S, CleanupDepth] = Owner.Scopes.back();
  Owner.Scopes.pop_back();
  if (Owner.Cleanups.size() == CleanupDepth)
    return;
  At End(Owner, S ? S->getEndLoc() : SourceLocation());
  Owner.emitCleanups(CleanupDepth);
  Owner.Cleanups.resize(CleanupDepth);
}

void FunctionLowering::emitCleanups(size_t Depth,
                                    std::optional<Operand> Spared) {
  for (size_t I = Cleanups.size(); I > Depth && B.isReachable(); --I) {
    Cleanup Step = Cleanups[I - 1];
    if (Step.Address == Spared)
      continue;
    if (Step.Destroyed.isNull())
      B.emit({.Code = Opcode::Expire, .Operands = {Step.Address}});
    else if (!Step.Flag)
      destroy(Step.Address, Step.Destroyed, Step.Role);
    else
      when(B.load(*Step.Flag, BoolType), BoolType, [&] {
        B.store(*Step.Flag, integer(0), BoolType);
        destroy(Step.Address, Step.Destroyed, Step.Role);
      });
  }
}

void FunctionLowering::jump(JumpTarget Target) {
  emitCleanups(Target.CleanupDepth);
  B.jump(Target.To);
}

void FunctionLowering::when(Operand Condition, ir::Type Ty,
                            llvm::function_ref<void()> Then) {
  Label Taken = B.label();
  Label End = B.label();
  B.branch(Condition, Ty, Taken, End);
  B.bind(Taken);
  Then();
  B.bind(End);
}

uint32_t FunctionLowering::spell(const Expr *E) {
  return IsUserCode ? Unit.Source.spell(E) : ir::NoIndex;
}

void FunctionLowering::declareParameters(const FunctionDecl *D) {
  Current = D;
  IsTrial = isTrial(D);
  HasMadeUpArguments = hasMadeUpArguments(D);
  if (Types.isAggregate(D->getReturnType()))
    ResultAddress = B.load(B.addLocal("", Pointer, B.Loc), Pointer);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(D);
      Method && Method->isImplicitObjectMemberFunction())
    This = B.load(B.addLocal("this", Pointer, B.Loc), Pointer);
  for (const ParmVarDecl *Parameter : D->parameters()) {
    QualType T = Parameter->getType();
    At Here(*this, Parameter->getLocation());
    Variables[Parameter] = {
        B.addLocal(Parameter->getNameAsString(), type(T), B.Loc),
        T->isReferenceType()};
  }
}

void FunctionLowering::bindCaptures(const CXXRecordDecl *Closure) {
  Operand Object = This;
  for (auto [Capture, Field] :
       llvm::zip(Closure->captures(), Closure->fields())) {
    Operand Address = B.offset(Object, Types.fieldOffset(Field));
    if (Capture.capturesVariable())
      Variables[Capture.getCapturedVar()] = {
          Address, Field->getType()->isReferenceType()};
    else if (Capture.capturesThis())
      This = Field->getType()->isPointerType() ? B.load(Address, Pointer)
                                               : Address;
  }
}

void FunctionLowering::writeFunction(const FunctionDecl *D, ObjectRole AsRole) {
  Role = AsRole;
  declareParameters(D);
  for (const ParmVarDecl *Parameter : D->parameters())
    evaluateArrayBounds(Parameter->getType());
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  if (Method && isLambdaCallOperator(Method))
    bindCaptures(Method->getParent());
  {
    Scope Members(*this, D->getBody());
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
      runMemberInitializers(Constructor);
    else if (isa<CXXDestructorDecl>(D))
      pushMemberDestructors(Method->getParent());
    statement(D->getBody());
  }
  At End(*this, D->getBody()->getEndLoc());
  HasErrors |= Unit.Source.losesCode(D->getSourceRange(), Recovered);
  leave(D->isMain() ? integer(0) : Operand());
}

void FunctionLowering::writeInitializer(Operand Global, const VarDecl *D,
                                        const Expr *Init) {
  Scope FullExpression(*this);
  initialize({Global, D->getType(), /*IsZeroed=*/true}, Init);
}

FunctionLowering::Arguments
FunctionLowering::ownArguments(const FunctionDecl *D) {
  Arguments Passed;
  for (const ParmVarDecl *Parameter : D->parameters()) {
    QualType T = Parameter->getType();
    Operand Address = Variables.lookup(Parameter).Address;
    ir::Argument Arg{.Value = Types.isAggregate(T) ? Address
                                                   : B.load(Address, type(T)),
                     .Ty = type(T),
                     .PointsToOne = T->isReferenceType()};
    if (T->isPointerOrReferenceType()) {
      Arg.Pointee = type(T->getPointeeType());
      Arg.PointsToConst = T->getPointeeType().isConstQualified();
    }
    Passed.push_back(Arg);
  }
  return Passed;
}

/// Calls Callee, which is declared like D, with this function's arguments.
Operand FunctionLowering::forward(Operand Callee, const FunctionDecl *D,
                                  Operand Object) {
  Arguments Passed = ownArguments(Current);
  const auto *Method = cast<CXXMethodDecl>(D);
  if (Method->isImplicitObjectMemberFunction())
    Passed.insert(
        Passed.begin(),
        objectArgument(Object, Method->getFunctionObjectParameterType()));
  return emitCall(Callee, D->getType(), std::move(Passed), ResultAddress);
}

void FunctionLowering::writeLambdaInvoker(const CXXMethodDecl *Invoker) {
  declareParameters(Invoker);
  const FunctionDecl *Operator = Invoker->getParent()->getLambdaCallOperator();
  if (const auto *Specialized = Invoker->getTemplateSpecializationArgs()) {
    void *Position = nullptr;
    Operator = Operator->getDescribedFunctionTemplate()->findSpecialization(
        Specialized->asArray(), Position);
  }
  if (!Operator)
    return;
  Operand Closure =
      B.temporary(type(Context.getCanonicalTagType(Invoker->getParent())));
  leave(forward(Unit.function(Operator), Operator, Closure));
}

void FunctionLowering::leave(Operand Result) {
  ir::Instruction Return{.Code = Opcode::Return};
  ir::Type Ty = Unit.M.Functions[Index].Result;
  if (Ty.Kind != ir::TypeKind::Void && Ty.Kind != ir::TypeKind::Aggregate) {
    Return.Ty = Ty;
    Return.Operands = {Result};
  }
  B.emit(std::move(Return));
}

void FunctionLowering::finish() {
  leave({});
  ir::Function &F = Unit.M.Functions[Index];
  F.HasErrors |= HasErrors;
  B.finish(F, [&] {
    return IsUserCode ? Unit.Source.intern("a jump backward or into a loop")
                      : ir::NoIndex;
  });
}

} // namespace ttidy::frontend
