// Expressions that yield scalars, and conditions.
#include "checker/frontend/lower/Exceptions.h"
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/StandIns.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Operand;
using ir::Operator;
using ir::TypeKind;

Operator lowerOperator(BinaryOperatorKind Kind) {
  static constexpr std::pair<BinaryOperatorKind, Operator> Table[] = {
      {BO_Add, Operator::Add},    {BO_Sub, Operator::Sub},
      {BO_Mul, Operator::Mul},    {BO_Div, Operator::Div},
      {BO_Rem, Operator::Rem},    {BO_Shl, Operator::Shl},
      {BO_Shr, Operator::Shr},    {BO_And, Operator::And},
      {BO_Or, Operator::Or},      {BO_Xor, Operator::Xor},
      {BO_EQ, Operator::Equal},   {BO_NE, Operator::NotEqual},
      {BO_LT, Operator::Less},    {BO_LE, Operator::LessEqual},
      {BO_GT, Operator::Greater}, {BO_GE, Operator::GreaterEqual}};
  for (auto [From, To] : Table)
    if (From == Kind)
      return To;
  return Operator::None;
}

const Expr *unwrap(const Expr *E) {
  if (const Expr *Inner = E->IgnoreParens(); Inner != E)
    return Inner;
  switch (E->getStmtClass()) {
  case Stmt::ConstantExprClass:
    return cast<ConstantExpr>(E)->getSubExpr();
  case Stmt::CXXDefaultArgExprClass:
    return cast<CXXDefaultArgExpr>(E)->getExpr();
  case Stmt::CXXDefaultInitExprClass:
    return cast<CXXDefaultInitExpr>(E)->getExpr();
  case Stmt::SubstNonTypeTemplateParmExprClass:
    return cast<SubstNonTypeTemplateParmExpr>(E)->getReplacement();
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return cast<CXXRewrittenBinaryOperator>(E)->getSemanticForm();
  case Stmt::PredefinedExprClass:
    return cast<PredefinedExpr>(E)->getFunctionName();
  case Stmt::InitListExprClass: {
    const auto *List = cast<InitListExpr>(E);
    return List->isSemanticForm() && List->getNumInits() == 1 &&
                   List->isTransparent()
               ? List->getInit(0)
               : nullptr;
  }
  default:
    return nullptr;
  }
}

bool FunctionLowering::isMadeUp(const Expr *E) const {
  return IsUserCode && hasMadeUpValue(E, HasMadeUpArguments);
}

std::optional<Operand> FunctionLowering::constant(const Expr *E) {
  if (!E || E->isValueDependent() || E->containsErrors() ||
      (!E->getType()->isIntegralOrEnumerationType() &&
       !E->getType()->isRealFloatingType()))
    return std::nullopt;
  Expr::EvalResult Result;
  if (!E->EvaluateAsRValue(Result, Context) || Result.HasSideEffects ||
      isMadeUp(E))
    return std::nullopt;
  if (Result.Val.isInt())
    return integer(Result.Val.getInt().extOrTrunc(64).getZExtValue());
  if (!Result.Val.isFloat())
    return std::nullopt;
  llvm::APFloat Real = Result.Val.getFloat();
  bool LosesPrecision = false;
  Real.convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmNearestTiesToEven,
               &LosesPrecision);
  return real(Real.convertToDouble());
}

Operand FunctionLowering::evaluate(const Expr *E) {
  return E->isGLValue() || Types.isAggregate(E->getType()) ? address(E)
                                                           : value(E);
}

void FunctionLowering::discard(const Expr *E) {
  if (isBroken(E))
    value(E);
  else if (!isa<DeclRefExpr>(E->IgnoreParens()))
    evaluate(E);
}

Operand FunctionLowering::valueAs(const Expr *E, ir::Type Ty) {
  if (isBroken(E)) {
    At Here(*this, E->getExprLoc());
    return Here.skips() ? Operand() : recover(E, Ty);
  }
  // Around an error, Clang leaves out the implicit conversions.
  if (E->getType()->isArrayType() || E->getType()->isFunctionType())
    return B.convert(address(E), Pointer, Ty);
  return B.convert(value(E), type(E), Ty);
}

Operand FunctionLowering::value(const Expr *E) {
  At Here(*this, E->getExprLoc());
  if (Here.skips())
    return {};
  if (isBroken(E) && !isa<CXXThrowExpr>(E))
    return recover(E, type(E));
  if (isa<ConstantExpr>(E))
    if (auto Known = constant(E))
      return *Known;
  if (isa<SubstNonTypeTemplateParmExpr>(E) && isMadeUp(E))
    return {};
  if (const Expr *Inner = unwrap(E))
    return value(Inner);
  if (Types.isAggregate(E->getType())) {
    address(E);
    return {};
  }
  if (E->isGLValue())
    return load(E);
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return castValue(Cast);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return binaryValue(Binary);
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return call(Call);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E))
    return select(Choice, type(E), &FunctionLowering::value);

  switch (E->getStmtClass()) {
  case Stmt::UnaryOperatorClass:
    return unaryValue(cast<UnaryOperator>(E));
  case Stmt::CXXThisExprClass:
    return This;
  case Stmt::CXXNullPtrLiteralExprClass:
  case Stmt::GNUNullExprClass:
  case Stmt::CXXScalarValueInitExprClass:
  case Stmt::ImplicitValueInitExprClass:
    return number(0, type(E));
  case Stmt::InitListExprClass: {
    const auto *List = cast<InitListExpr>(E);
    return List->getNumInits() == 0 ? number(0, type(E))
                                    : valueAs(List->getInit(0), type(E));
  }
  case Stmt::CompoundLiteralExprClass:
    return value(cast<CompoundLiteralExpr>(E)->getInitializer());
  case Stmt::ExprWithCleanupsClass: {
    Scope FullExpression(*this);
    return value(cast<FullExpr>(E)->getSubExpr());
  }
  case Stmt::StmtExprClass: {
    Operand Result;
    statementExpression(cast<StmtExpr>(E),
                        [&](const Expr *Last) { Result = value(Last); });
    return Result;
  }
  case Stmt::MemberExprClass:
    if (isa<FieldDecl>(cast<MemberExpr>(E)->getMemberDecl()))
      return load(E);
    if (const auto *Enumerator =
            dyn_cast<EnumConstantDecl>(cast<MemberExpr>(E)->getMemberDecl()))
      return integer(Enumerator->getInitVal().extOrTrunc(64).getZExtValue());
    break;
  case Stmt::OpaqueValueExprClass:
    return opaqueValue(cast<OpaqueValueExpr>(E));
  case Stmt::PseudoObjectExprClass:
    return pseudoObject(cast<PseudoObjectExpr>(E));
  case Stmt::ArrayInitIndexExprClass:
    return ArrayIndex;
  case Stmt::CXXNewExprClass:
    return newExpression(cast<CXXNewExpr>(E));
  case Stmt::CXXDeleteExprClass:
    deleteExpression(cast<CXXDeleteExpr>(E));
    return {};
  case Stmt::CXXThrowExprClass:
    // The operand isn't run, so an error in it loses nothing.
    Recovered.push_back(E->getSourceRange());
    if (IsUserCode)
      for (const ir::Argument &Type : typesThrownBy(cast<CXXThrowExpr>(E)))
        callSystem("__tt_throw", {}, {Type});
    return B.emit({.Code = ir::Opcode::Stop});
  case Stmt::AtomicExprClass:
    return atomic(cast<AtomicExpr>(E));
  case Stmt::VAArgExprClass:
    return {};
  case Stmt::SourceLocExprClass:
    return constant(E).value_or(Operand());
  case Stmt::UnaryExprOrTypeTraitExprClass:
    if (const auto *Trait = cast<UnaryExprOrTypeTraitExpr>(E);
        Trait->getKind() == UETT_SizeOf)
      return isMadeUp(E)
                 ? Operand()
                 : B.convert(
                       sizeOf(Trait->getTypeOfArgument().getNonReferenceType()),
                       OffsetType, type(E));
    break;
  default:
    break;
  }
  if (auto Known = constant(E))
    return *Known;
  return unsupported(E, type(E));
}

Operand FunctionLowering::castValue(const CastExpr *E) {
  const Expr *From = E->getSubExpr();
  switch (E->getCastKind()) {
  case CK_ArrayToPointerDecay:
  case CK_FunctionToPointerDecay:
  case CK_BuiltinFnToFnPtr:
    return address(From);
  case CK_ToVoid:
    discard(From);
    return {};
  case CK_NullToPointer:
  case CK_NullToMemberPointer:
    discard(From);
    return integer(0);
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
  case CK_Dynamic:
    return castInHierarchy(E, value(From));
  case CK_LValueToRValueBitCast:
    return B.load(address(From), type(E));
  default:
    return valueAs(From, type(E));
  }
}

Operand FunctionLowering::unaryValue(const UnaryOperator *E) {
  const Expr *Inner = E->getSubExpr();
  ir::Type Ty = type(E);
  if (E->isIncrementDecrementOp())
    return increment(E).Value;
  switch (E->getOpcode()) {
  case UO_AddrOf: {
    const auto *Name = dyn_cast<DeclRefExpr>(Inner->IgnoreParens());
    if (!Name || !E->getType()->isMemberPointerType())
      return address(Inner);
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Name->getDecl()))
      return Unit.memberFunction(Method);
    return integer(Types.fieldOffset(Name->getDecl()) + 1);
  }
  case UO_Plus:
  case UO_Deref: // Of a function pointer or `void *` in C.
    return value(Inner);
  case UO_Minus:
    return B.binary(Operator::Sub, number(0, Ty), value(Inner), Ty);
  case UO_Not:
    return B.binary(Operator::Sub, number(-1, Ty), value(Inner), Ty);
  case UO_LNot:
    return B.compare(Operator::Equal, value(Inner), number(0, type(Inner)),
                     type(Inner));
  default:
    return unsupported(E, Ty);
  }
}

Operand FunctionLowering::binaryValue(const BinaryOperator *E) {
  ir::Type Ty = type(E);
  if (E->isAssignmentOp())
    return assign(E).Value;
  if (E->isCommaOp()) {
    discard(E->getLHS());
    return value(E->getRHS());
  }
  if (E->isLogicalOp()) {
    if (auto Known = constant(E))
      return *Known;
    Operand Result = B.temporary(Ty);
    choose(E, [&](bool Holds) { B.store(Result, integer(Holds), Ty); });
    return B.load(Result, Ty);
  }
  Operator Op = lowerOperator(E->getOpcode());
  if (Op == Operator::None)
    return unsupported(E, Ty);
  if (E->isAdditiveOp() && (E->getLHS()->getType()->isPointerType() ||
                            E->getRHS()->getType()->isPointerType()))
    return pointerArithmetic(E);
  Operand Left = value(E->getLHS());
  Operand Right = value(E->getRHS());
  return E->isComparisonOp() ? B.compare(Op, Left, Right, type(E->getLHS()))
                             : B.binary(Op, Left, Right, Ty);
}

Operand FunctionLowering::pointerArithmetic(const BinaryOperator *E) {
  const Expr *Base = E->getLHS();
  const Expr *Other = E->getRHS();
  Operand Address = value(Base);
  Operand Count = value(Other);
  if (!Base->getType()->isPointerType()) {
    std::swap(Base, Other);
    std::swap(Address, Count);
  }
  QualType Element = Base->getType()->getPointeeType();
  if (!Other->getType()->isPointerType())
    return advance(Address, Element, lowerOperator(E->getOpcode()), Count,
                   type(Other));
  Operand Bytes = B.binary(Operator::Sub, Address, Count, type(E));
  return B.binary(Operator::Div, Bytes, sizeOf(Element), type(E));
}

Operand FunctionLowering::opaqueValue(const OpaqueValueExpr *E) {
  if (auto It = OpaqueValues.find(E); It != OpaqueValues.end())
    return It->second;
  return E->getSourceExpr() ? evaluate(E->getSourceExpr()) : Operand();
}

Operand FunctionLowering::pseudoObject(const PseudoObjectExpr *E) {
  // Clang's own `threadIdx.x` is a property of `__cuda_builtin_threadIdx_t`.
  if (const auto *Use =
          dyn_cast<MSPropertyRefExpr>(E->getSyntacticForm()->IgnoreParens())) {
    const MSPropertyDecl *Property = Use->getPropertyDecl();
    StringRef Name = cast<RecordDecl>(Property->getDeclContext())->getName();
    size_t Axis = StringRef("xyz").find(Property->getName());
    if (Name.consume_front("__cuda_builtin_") && Name.consume_back("_t") &&
        Axis != StringRef::npos)
      return B.load(B.offset(Unit.builtinVariable(Name), Axis * type(E).Size),
                    type(E));
  }
  Operand Result;
  for (const Expr *Step : E->semantics()) {
    const auto *Opaque = dyn_cast<OpaqueValueExpr>(Step);
    Operand Value = evaluate(Opaque ? Opaque->getSourceExpr() : Step);
    if (Opaque)
      OpaqueValues[Opaque] = Value;
    if (Step == E->getResultExpr())
      Result = Value;
  }
  return Result;
}

/// What decides the same way as Condition and is simpler, or null.
static const Expr *simplerCondition(const Expr *Condition) {
  if (const auto *Full = dyn_cast<ExprWithCleanups>(Condition))
    return Full->cleanupsHaveSideEffects() ? nullptr : Full->getSubExpr();
  if (const auto *Cast = dyn_cast<CastExpr>(Condition)) {
    CastKind Kind = Cast->getCastKind();
    bool KeepsTruth = Kind == CK_IntegralToBoolean ||
                      Kind == CK_PointerToBoolean || Kind == CK_NoOp ||
                      (Kind == CK_IntegralCast &&
                       Cast->getSubExpr()->getType()->isBooleanType());
    return KeepsTruth ? Cast->getSubExpr() : nullptr;
  }
  if (const auto *Call = dyn_cast<CallExpr>(Condition))
    return Call->getBuiltinCallee() == Builtin::BI__builtin_expect
               ? Call->getArg(0)
               : nullptr;
  return isa<ConstantExpr, SubstNonTypeTemplateParmExpr>(Condition)
             ? nullptr
             : unwrap(Condition);
}

void FunctionLowering::branch(const Expr *Condition, Label Then, Label Else) {
  At Here(*this, Condition ? Condition->getExprLoc() : SourceLocation());
  if (!Condition || Here.skips()) {
    B.branch({}, BoolType, Then, Else);
    return;
  }
  const auto *Binary = dyn_cast<BinaryOperator>(Condition);
  const auto *Unary = dyn_cast<UnaryOperator>(Condition);
  if (Binary && Binary->isLogicalOp()) {
    Label Right = B.label();
    bool IsAnd = Binary->getOpcode() == BO_LAnd;
    branch(Binary->getLHS(), IsAnd ? Right : Then, IsAnd ? Else : Right);
    B.bind(Right);
    llvm::SaveAndRestore OuterArm(InConditionalArm, true);
    branch(Binary->getRHS(), Then, Else);
  } else if (Unary && Unary->getOpcode() == UO_LNot) {
    branch(Unary->getSubExpr(), /*Then=*/Else, /*Else=*/Then);
  } else if (const Expr *Simpler =
                 isBroken(Condition) ? nullptr : simplerCondition(Condition)) {
    branch(Simpler, Then, Else);
  } else {
    ir::Type Ty = type(Condition);
    if (Ty.Kind == TypeKind::Float || Ty.Kind == TypeKind::Void)
      Ty = BoolType;
    B.branch(valueAs(Condition, Ty), Ty, Then, Else);
  }
}

void FunctionLowering::choose(const Expr *Condition,
                              llvm::function_ref<void(bool)> Arm) {
  Label Then = B.label();
  Label Else = B.label();
  Label End = B.label();
  branch(Condition, Then, Else);
  llvm::SaveAndRestore OuterArm(InConditionalArm, true);
  B.bind(Then);
  Arm(true);
  B.jump(End);
  B.bind(Else);
  Arm(false);
  B.bind(End);
}

void FunctionLowering::conditional(const AbstractConditionalOperator *E,
                                   llvm::function_ref<void(const Expr *)> Arm) {
  if (const auto *Short = dyn_cast<BinaryConditionalOperator>(E)) {
    Operand Common = evaluate(Short->getCommon());
    OpaqueValues[Short->getOpaqueValue()] = Common;
  }
  choose(E->getCond(), [&](bool Holds) {
    Arm(Holds ? E->getTrueExpr() : E->getFalseExpr());
  });
}

/// Whether \p E only reads variables and adds or compares what they hold.
static bool isPlainRead(const Expr *E) {
  E = E->IgnoreParens();
  if (E->containsErrors() || E->isTypeDependent())
    return false;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (!Binary->isAdditiveOp() && !Binary->isComparisonOp() &&
        Binary->getOpcode() != BO_Mul && Binary->getOpcode() != BO_And &&
        Binary->getOpcode() != BO_Rem)
      return false;
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    if (Unary->getOpcode() != UO_LNot)
      return false;
  } else if (!isa<DeclRefExpr, IntegerLiteral, CXXThisExpr, MemberExpr,
                  ArraySubscriptExpr, CastExpr>(E)) {
    return false;
  }
  return llvm::all_of(E->children(), [](const Stmt *Part) {
    return isa<Expr>(Part) && isPlainRead(cast<Expr>(Part));
  });
}

Operand
FunctionLowering::select(const AbstractConditionalOperator *E, ir::Type Ty,
                         Operand (FunctionLowering::*Lower)(const Expr *)) {
  if (isa<ConditionalOperator>(E))
    if (auto Known = constant(E->getCond());
        Known && Known->Kind == ir::OperandKind::Integer)
      return (this->*Lower)(Known->Immediate != 0 ? E->getTrueExpr()
                                                  : E->getFalseExpr());
  // With both arms at hand, a launch can work out a bound choice again.
  if (IsUserCode && Current && !Current->hasAttr<CUDADeviceAttr>() &&
      !Current->hasAttr<CUDAGlobalAttr>() && isa<ConditionalOperator>(E) &&
      Lower == &FunctionLowering::value && E->getType()->isPointerType() &&
      E->getCond()->getType()->isIntegerType() &&
      llvm::all_of(
          std::array{E->getCond(), E->getTrueExpr(), E->getFalseExpr()},
          isPlainRead))
    return B.emit({.Code = ir::Opcode::Select,
                   .Ty = Ty,
                   .Operands = {value(E->getCond()), value(E->getTrueExpr()),
                                value(E->getFalseExpr())}});
  Operand Result = Ty.Kind == TypeKind::Void ? Operand() : B.temporary(Ty);
  conditional(
      E, [&](const Expr *Arm) { B.store(Result, (this->*Lower)(Arm), Ty); });
  return B.load(Result, Ty);
}

void FunctionLowering::statementExpression(
    const StmtExpr *E, llvm::function_ref<void(const Expr *)> Last) {
  const CompoundStmt *Block = E->getSubStmt();
  ArrayRef<Stmt *> Statements(Block->body_begin(), Block->body_end());
  Scope Inner(*this, Block);
  const Stmt *Final = Statements.empty() ? nullptr : Statements.back();
  const auto *Valued = dyn_cast_or_null<ValueStmt>(Final);
  if (!Valued || !Valued->getExprStmt() || E->getType()->isVoidType()) {
    sequence(Statements);
    return;
  }
  sequence(Statements.drop_back());
  if (isa<LabelStmt>(Final))
    B.bind(labelOf(Final));
  Last(Valued->getExprStmt());
}

} // namespace ttidy::frontend
