// Calls, launches and their arguments.
#include "checker/cuda/Headers.h"
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/References.h"
#include "checker/frontend/lower/StandIns.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Opcode;
using ir::Operand;

SourceLocation calleeLocation(const Expr *Callee) {
  Callee = Callee->IgnoreParenImpCasts();
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  return Member && Member->getMemberLoc().isValid() ? Member->getMemberLoc()
                                                    : Callee->getBeginLoc();
}

/// Strips the casts that keep the address or the number that E stands for.
static const Expr *withoutCasts(const Expr *E) {
  while (true) {
    E = E->IgnoreParens();
    const auto *Cast = dyn_cast<CastExpr>(E);
    if (!Cast || !Cast->path_empty() ||
        Cast->getCastKind() == CK_UserDefinedConversion ||
        Cast->getCastKind() == CK_ConstructorConversion)
      return E;
    E = Cast->getSubExpr();
  }
}

/// Whether E names a whole variable or member, as `a[i]` and `*p` do not.
static bool namesObject(const Expr *E) {
  return isa<DeclRefExpr, MemberExpr, StringLiteral>(E->IgnoreParens());
}

/// A loader keeps the API's functions in pointers that bear their names, as
/// `table->cuInit` or `p_cuInit`.
static StringRef apiFunctionBehind(const Expr *Callee) {
  Callee = Callee->IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Callee);
      Unary && Unary->getOpcode() == UO_Deref)
    return apiFunctionBehind(Unary->getSubExpr());
  const auto *Pointer =
      dyn_cast_or_null<NamedDecl>(Callee->getReferencedDeclOfCallee());
  if (!Pointer || !Pointer->getIdentifier())
    return {};
  if (llvm::is_contained({"optixLaunch", "optixProgramGroupCreate",
                          "optixSbtRecordPackHeader"},
                         Pointer->getName()))
    return Pointer->getName();
  return cuda::apiFunction(
      Pointer->getName().substr(Pointer->getName().find("cu")));
}

ir::Argument FunctionLowering::objectArgument(Operand Address, QualType T) {
  return {.Value = Address,
          .Ty = Pointer,
          .Pointee = type(T),
          .PointsToOne = true,
          .IsStandIn = !T.isNull() && isStandIn(T)};
}

ir::Argument FunctionLowering::thisArgument(const Expr *Object, bool IsConst) {
  QualType T = Object->getType();
  ir::Argument Arg = T->isPointerType()
                         ? objectArgument(value(Object), T->getPointeeType())
                         : objectArgument(address(Object), T);
  Arg.PointsToConst = IsConst;
  Arg.Spelling = spell(Object->IgnoreParenCasts());
  return Arg;
}

/// Parameter is null where the callee does not say what it takes.
ir::Argument FunctionLowering::argument(const Expr *E, QualType Parameter) {
  bool IsDeclared = !Parameter.isNull();
  if (!IsDeclared)
    Parameter = Context.getAdjustedParameterType(E->getType());
  ir::Argument Arg{.Ty = type(Parameter),
                   .IsStandIn =
                       !E->getType().isNull() && isStandIn(E->getType())};
  if (!isa<CXXDefaultArgExpr>(E))
    Arg.Spelling = spell(E->IgnoreParenCasts());

  if (Arg.Ty.Kind == ir::TypeKind::Aggregate) {
    const auto *Copy = dyn_cast<CXXConstructExpr>(E->IgnoreImplicit());
    // The members of a missing type lie outside of it, where no copy takes
    // them.
    if ((referenceStorage(Parameter) || isStandIn(Parameter)) && Copy &&
        Copy->getConstructor()->isCopyOrMoveConstructor())
      Arg.Value = address(Copy->getArg(0));
    else if (referenceStorage(Parameter))
      Arg.Value = address(E);
    else if (isBroken(E) || E->isGLValue() ||
             !ASTContext::hasSameUnqualifiedType(E->getType(), Parameter))
      Arg.Value = recoverByValue(E, Parameter);
    else
      Arg.Value = materialize(E, Cleanups);
    return Arg;
  }

  bool IsReference = Parameter->isReferenceType();
  Arg.Value = IsReference ? address(E) : valueAs(E, Arg.Ty);
  if (!Parameter->isPointerOrReferenceType())
    return Arg;
  Arg.PointsToConst =
      IsDeclared && Context.getBaseElementType(Parameter->getPointeeType())
                        .isConstQualified();
  const Expr *Written = withoutCasts(E);
  QualType T = Written->getType();
  if (IsReference || (T->isArrayType() && namesObject(Written))) {
    Arg.Pointee = type(T);
    Arg.PointsToOne = true;
  } else if (T->isArrayType() || T->isPointerType()) {
    Arg.Pointee = type(QualType(T->getPointeeOrArrayElementType(), 0));
    const auto *Unary = dyn_cast<UnaryOperator>(E->IgnoreParenCasts());
    Arg.PointsToOne = isa<CXXThisExpr>(Written) ||
                      (Unary && Unary->getOpcode() == UO_AddrOf &&
                       namesObject(Unary->getSubExpr()));
  }
  return Arg;
}

static QualType parameterType(const FunctionProtoType *Prototype,
                              size_t Position) {
  return Prototype && Position < Prototype->getNumParams()
             ? Prototype->getParamType(Position)
             : QualType();
}

void FunctionLowering::addArguments(Arguments &Passed, QualType Signature,
                                    Expressions Written) {
  const auto *Prototype = Signature->getAs<FunctionProtoType>();
  for (auto [Position, E] : llvm::enumerate(Written))
    Passed.push_back(argument(E, parameterType(Prototype, Position)));
}

/// A bundled buffer type says itself what a stand-in may do to it, so that it
/// doesn't lose its pointer.
void FunctionLowering::lend(ir::Argument &Passed, const Expr *E) {
  if (E->getType().isNull() || !Passed.PointsToOne || Passed.PointsToConst)
    return;
  const CXXRecordDecl *Class = E->getType()->getAsCXXRecordDecl();
  const auto *Effect =
      dyn_cast_or_null<CXXMethodDecl>(findMember(Class, "__tt_lend"));
  // A program's subclass has fields of its own.
  if (!Effect ||
      !Context.getSourceManager().isInSystemHeader(Class->getLocation()))
    return;
  emitCall(Unit.function(Effect), Effect->getType(), {Passed});
  Passed.PointsToConst = true;
}

/// A stand-in takes everything by reference, but `&a.b` reaches only `b`.
void FunctionLowering::addStandInArguments(Arguments &Passed,
                                           QualType Signature,
                                           Expressions Written) {
  for (auto [E, Parameter] : llvm::zip(
           Written, Signature->castAs<FunctionProtoType>()->getParamTypes())) {
    const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E);
    Passed.push_back(Temporary && E->getType()->isScalarType()
                         ? argument(Temporary->getSubExpr(), QualType())
                         : argument(E, Parameter));
    lend(Passed.back(), E);
  }
}

Operand FunctionLowering::emitCall(Operand Callee, QualType Signature,
                                   Arguments Passed,
                                   std::optional<Operand> Result) {
  const auto *Function = Signature->castAs<FunctionType>();
  ir::Type Ty = type(Function->getReturnType());
  if (Ty.Kind == ir::TypeKind::Aggregate)
    Passed.insert(Passed.begin(),
                  objectArgument(Result ? *Result : B.temporary(Ty),
                                 Function->getReturnType()));
  Operand Value = B.emit({.Code = Opcode::Call,
                          .Ty = Ty,
                          .Operands = {Callee},
                          .Arguments = std::move(Passed)});
  if (Function->getNoReturnAttr())
    B.emit({.Code = Opcode::Stop});
  return Value;
}

Operand FunctionLowering::callSystem(StringRef Name, ir::Type Result,
                                     Arguments Passed) {
  const Operand Callee = Unit.systemFunction(Name, Result, Passed);
  return B.emit({.Code = Opcode::Call,
                 .Ty = Result,
                 .Operands = {Callee},
                 .Arguments = std::move(Passed)});
}

Operand FunctionLowering::methodCall(const CXXMethodDecl *Method,
                                     const Expr *Object, bool IsQualified,
                                     Expressions Written,
                                     std::optional<Operand> Result) {
  if (Method->isTrivial() && isa<CXXDestructorDecl>(Method)) {
    discard(Object);
    return {};
  }
  bool IsAssignment = Method->getOverloadedOperator() == OO_Equal;
  if (Method->isTrivial() && IsAssignment && Written.size() == 1) {
    Operand From = address(Written.front());
    if (const auto *Name = dyn_cast<DeclRefExpr>(Object->IgnoreParens());
        Name && isAlias(Name->getDecl()->getType(), Current))
      if (Variable Local = Variables.lookup(Name->getDecl());
          Local.IsReference) {
        B.store(Local.Address, From, Pointer);
        return From;
      }
    Operand To = evaluate(Object);
    At Here(*this, Object->getBeginLoc());
    copy(To, From, Method->getFunctionObjectParameterType());
    return To;
  }

  bool IsVirtual = Method->isVirtual() && !IsQualified;
  if (IsVirtual && hasLayout(Method->getParent()) && !Object->containsErrors())
    if (const CXXMethodDecl *Known =
            Method->getDevirtualizedMethod(Object, /*IsAppleKext=*/false)) {
      const Expr *Whole = Object->IgnoreParenBaseCasts();
      if (declaresSameEntity(Known, Method)) {
        IsVirtual = false;
      } else if (declaresSameEntity(Known->getParent(),
                                    Whole->getType()
                                        ->getPointeeOrArrayElementType()
                                        ->getAsCXXRecordDecl()) &&
                 ASTContext::hasSameType(Known->getReturnType(),
                                         Method->getReturnType())) {
        IsVirtual = false;
        Method = Known;
        Object = Whole;
      }
    }

  // The right side of an assignment is evaluated first.
  Arguments Passed;
  if (IsAssignment)
    addArguments(Passed, Method->getType(), Written);
  Passed.insert(Passed.begin(), thisArgument(Object, Method->isConst()));
  if (!IsAssignment)
    addArguments(Passed, Method->getType(), Written);
  if (isStandIn(Method->getFunctionObjectParameterType()) && !IsAssignment)
    for (auto [Each, E] : llvm::zip(llvm::drop_begin(Passed), Written))
      lend(Each, E);
  Operand Callee = IsVirtual ? virtualCallee(Method, Passed.front().Value)
                             : Unit.function(Method);
  return emitCall(Callee, Method->getType(), std::move(Passed), Result);
}

Operand FunctionLowering::call(const CallExpr *E,
                               std::optional<Operand> Result) {
  const Expr *Callee = E->getCallee()->IgnoreParens();
  At Here(*this, isa<CXXOperatorCallExpr>(E) ? E->getExprLoc()
                                             : calleeLocation(Callee));
  Expressions Written(E->getArgs(), E->getNumArgs());
  if (const auto *Pseudo = dyn_cast<CXXPseudoDestructorExpr>(Callee)) {
    discard(Pseudo->getBase());
    return {};
  }
  const FunctionDecl *Direct = E->getDirectCallee();
  if (Direct && !Result)
    if (auto Value = builtinCall(E, Direct))
      return *Value;

  if (IsTrial)
    if (auto Value = madeUpTexelCall(E, Result.value_or(Operand())))
      return *Value;

  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Direct);
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  const auto *Access = dyn_cast<BinaryOperator>(Callee);
  bool IsMemberOperator = Method && isa<CXXOperatorCallExpr>(E);
  Operand Value;
  if (Method && Method->isImplicitObjectMemberFunction() &&
      (Member || IsMemberOperator)) {
    const Expr *Object = Member ? Member->getBase() : Written.consume_front();
    Value = methodCall(Method, Object, Member && Member->hasQualifier(),
                       Written, Result);
  } else {
    if (IsMemberOperator && Method->isStatic())
      discard(Written.consume_front());
    Arguments Passed;
    if (Access && Access->isPtrMemOp() && isa<CXXMemberCallExpr>(E)) {
      Passed.push_back(thisArgument(Access->getLHS(), /*IsConst=*/false));
      Callee = Access->getRHS();
    }
    QualType Signature = Callee->getType()->getPointeeType();
    if (Direct && (Signature.isNull() || !Signature->isFunctionProtoType()))
      Signature = Direct->getType();
    if (Signature.isNull() || !Signature->isFunctionType())
      return unsupported(E, E->isGLValue() ? Pointer : type(E));
    const StringRef Api = Direct ? "" : apiFunctionBehind(Callee);
    Operand Target;
    if (Direct && isa<DeclRefExpr>(Callee->IgnoreParenImpCasts()))
      Target = Unit.function(Direct);
    else if (Api.empty())
      Target = valueAs(Callee, Pointer);
    if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(E)) {
      launch(Target, Launch->getConfig(), Signature, Written);
      return {};
    }
    if (Direct && mayDoAnything(Direct))
      addStandInArguments(Passed, Signature, Written);
    else
      addArguments(Passed, Signature, Written);
    if (!Api.empty())
      Target = Unit.systemFunction(
          Api, type(Signature->castAs<FunctionType>()->getReturnType()),
          Passed);
    Value = emitCall(Target, Signature, std::move(Passed), Result);
  }
  if (Direct && Direct->isNoReturn())
    B.emit({.Code = Opcode::Stop});
  return Value;
}

/// Around an error a plain number is not converted to `dim3`.
Operand FunctionLowering::launchDimensions(const Expr *E) {
  if (E && !isBroken(E) && Types.isAggregate(E->getType()))
    return address(E);
  constexpr ir::Type Axis = scalarType(ir::TypeKind::Unsigned, 4);
  bool IsNumber = E && !isBroken(E);
  Operand First = E ? valueAs(E, Axis) : Operand();
  Operand Address = B.temporary({ir::TypeKind::Aggregate, Axis.Kind, 4, 12});
  B.store(Address, First, Axis);
  for (int64_t Offset : {4, 8})
    B.store(B.offset(Address, Offset), IsNumber ? integer(1) : Operand(), Axis);
  return Address;
}

/// Whether E is `binding.object()`, of a migrated reference.
static bool takesHandle(const Expr *E) {
  const auto *Call =
      dyn_cast<CXXMemberCallExpr>(E->IgnoreUnlessSpelledInSource());
  const CXXMethodDecl *Method = Call ? Call->getMethodDecl() : nullptr;
  return Method && Method->getIdentifier() && Method->getName() == "object" &&
         referenceStorage(Call->getObjectType());
}

void FunctionLowering::launch(Operand Kernel, const CallExpr *Configuration,
                              QualType Signature, Expressions Given) {
  // A launch from the device has two more arguments in front.
  Expressions Written;
  if (Configuration)
    Written = Expressions(Configuration->getArgs(), Configuration->getNumArgs())
                  .take_back(4);
  auto Dimensions = [&](size_t Position) {
    return launchDimensions(Position < Written.size() ? Written[Position]
                                                      : nullptr);
  };
  auto Scalar = [&](size_t Position, ir::Type Ty) {
    if (Position < Written.size())
      return valueAs(Written[Position], Ty);
    return Configuration ? integer(0) : Operand();
  };
  // The settings come before the arguments.
  ir::Instruction Step{.Code = Opcode::Launch,
                       .Operands = {Kernel, Dimensions(0), Dimensions(1),
                                    Scalar(2, SizeType), Scalar(3, Pointer)},
                       .Arguments = Arguments(Given.size())};
  // Their order is open, so a handle may miss a bind among the others. With GCC
  // it does.
  const auto *Prototype = Signature->getAs<FunctionProtoType>();
  for (bool IsHandle : {true, false})
    for (auto [Position, E] : llvm::enumerate(Given))
      if (takesHandle(E) == IsHandle)
        Step.Arguments[Position] =
            argument(E, parameterType(Prototype, Position));
  B.emit(std::move(Step));
}

} // namespace ttidy::frontend
