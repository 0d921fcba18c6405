// Expressions that denote memory, and reads and writes through them.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/References.h"
#include "checker/frontend/lower/StandIns.h"
#include "checker/ir/Ref.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Operand;
using ir::Operator;

/// The length of \p Array if its elements can hold a pointer, a handle or a
/// setting, or else 0. An array of one element may stand for a tail of any
/// length.
static int64_t lengthOfTable(const ASTContext &Context, const Expr *Array,
                             ir::Type Element) {
  const ConstantArrayType *Fixed =
      Context.getAsConstantArrayType(Array->IgnoreParenImpCasts()->getType());
  const bool HoldsNumbers =
      Element.ElementKind == ir::TypeKind::Float ||
      (Element.ElementSize > 0 && Element.ElementSize < 8);
  if (!Fixed || Fixed->getSExtSize() <= 1)
    return 0;
  return (Element.Size >= 8 && !HoldsNumbers) ||
                 Fixed->getElementType()->isEnumeralType()
             ? Fixed->getSExtSize()
             : 0;
}

Operand FunctionLowering::address(const Expr *E) {
  At Here(*this, E->getExprLoc());
  if (Here.skips())
    return {};
  if (isBroken(E))
    return recoverAddress(E);
  if (const Expr *Inner = unwrap(E))
    return address(Inner);
  if (const CallExpr *Call = callReturningAlias(E)) {
    const Operand Result = B.temporary(type(E));
    call(Call, Result);
    return B.load(Result, Pointer);
  }
  if (isAlias(E->getType(), Current)) {
    if (const Expr *Original = copiedFrom(E))
      return address(Original);
    if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E))
      return select(Choice, Pointer, &FunctionLowering::address);
  }
  switch (E->getStmtClass()) {
  case Stmt::DeclRefExprClass:
    if (const ValueDecl *D = cast<DeclRefExpr>(E)->getDecl();
        !isa<EnumConstantDecl>(D))
      return addressOfDecl(D);
    break;
  case Stmt::MemberExprClass:
    if (!isa<EnumConstantDecl>(cast<MemberExpr>(E)->getMemberDecl()))
      return addressOfMember(cast<MemberExpr>(E));
    break;
  case Stmt::OpaqueValueExprClass:
    if (E->isGLValue() || Types.isAggregate(E->getType()))
      return opaqueValue(cast<OpaqueValueExpr>(E));
    break;
  case Stmt::StringLiteralClass:
    return Unit.stringLiteral(cast<StringLiteral>(E));
  case Stmt::CompoundLiteralExprClass: {
    const auto *Literal = cast<CompoundLiteralExpr>(E);
    Operand Address = Literal->isFileScope() ? Unit.unnamedGlobal(type(E))
                                             : B.temporary(type(E));
    initialize({Address, E->getType()}, Literal->getInitializer());
    return Address;
  }
  case Stmt::ImplicitCastExprClass:
    // In C a struct is read as a whole; its users copy it from where it is.
    if (const auto *Cast = cast<CastExpr>(E);
        Cast->getCastKind() == CK_LValueToRValue &&
        !Context.getLangOpts().CPlusPlus && Types.isAggregate(E->getType()))
      return address(Cast->getSubExpr());
    break;
  default:
    break;
  }
  if (E->isPRValue() && !E->getType()->isFunctionType())
    return materialize(E, Cleanups);

  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return addressOfCast(Cast);
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return call(Call);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return addressOfOperator(Binary);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E))
    return select(Choice, Pointer, &FunctionLowering::address);
  switch (E->getStmtClass()) {
  case Stmt::UnaryOperatorClass: {
    const auto *Unary = cast<UnaryOperator>(E);
    if (Unary->getOpcode() == UO_Deref)
      return value(Unary->getSubExpr());
    if (Unary->isIncrementDecrementOp())
      return increment(Unary).Address;
    return B.offset(address(Unary->getSubExpr()),
                    Unary->getOpcode() == UO_Imag ? type(E).Size : 0);
  }
  case Stmt::ArraySubscriptExprClass: {
    const auto *Subscript = cast<ArraySubscriptExpr>(E);
    const Expr *Base = Subscript->getBase();
    Operand First =
        Base->getType()->isPointerType() ? value(Base) : address(Base);
    Operand Index = value(Subscript->getIdx());
    const ir::Type IndexTy = type(Subscript->getIdx());
    const int64_t Length = lengthOfTable(Context, Base, type(E));
    if (Length == 0 || Index.Kind != ir::OperandKind::Register ||
        isStandIn(E->getType()))
      return advance(First, E->getType(), Operator::Add, Index, IndexTy);
    return B.offset(
        First, B.emit({.Code = ir::Opcode::Binary,
                       .Op = Operator::Mul,
                       .Ty = OffsetType,
                       .Operands = {B.convert(Index, IndexTy, OffsetType),
                                    sizeOf(E->getType()), integer(Length)}}));
  }
  case Stmt::MaterializeTemporaryExprClass:
    return addressOfTemporary(cast<MaterializeTemporaryExpr>(E));
  case Stmt::ExprWithCleanupsClass: {
    Scope FullExpression(*this);
    return address(cast<FullExpr>(E)->getSubExpr());
  }
  case Stmt::PseudoObjectExprClass:
    return pseudoObject(cast<PseudoObjectExpr>(E));
  case Stmt::CXXTypeidExprClass:
    return {};
  default:
    return unsupported(E, Pointer);
  }
}

Operand FunctionLowering::addressOfCast(const CastExpr *E) {
  Operand Address = address(E->getSubExpr());
  switch (E->getCastKind()) {
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
  case CK_Dynamic:
    return castInHierarchy(E, Address);
  default:
    return Address;
  }
}

Operand FunctionLowering::addressOfOperator(const BinaryOperator *E) {
  if (E->isAssignmentOp())
    return assign(E).Address;
  if (E->isCommaOp()) {
    discard(E->getLHS());
    return address(E->getRHS());
  }
  if (!E->isPtrMemOp())
    return unsupported(E, Pointer);
  Operand Object = evaluate(E->getLHS());
  return B.offset(Object, B.binary(Operator::Sub, value(E->getRHS()),
                                   integer(1), OffsetType));
}

Operand FunctionLowering::addressOfDecl(const ValueDecl *D) {
  HasErrors |= D->isInvalidDecl();
  if (auto It = Variables.find(D); It != Variables.end())
    return It->second.IsReference ? B.load(It->second.Address, Pointer)
                                  : It->second.Address;
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return Unit.function(Function);
  if (const auto *Binding = dyn_cast<BindingDecl>(D);
      Binding && Binding->getBinding())
    return address(Binding->getBinding());
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (!Variable)
    return unknown(D->getNameAsString(), Pointer);
  Operand Address;
  if (Variable->hasGlobalStorage()) {
    Address = Unit.global(Variable);
  } else {
    // A lambda reads a constant of the enclosing function without capturing it,
    // and an error may have taken a declaration away.
    Address = B.temporary(type(D->getType()));
    if (!D->isInvalidDecl() && Variable->isUsableInConstantExpressions(Context))
      initialize({Address, D->getType()}, Variable->getAnyInitializer());
    else
      unknown(D->getName(), {}, {objectArgument(Address, D->getType())});
  }
  return D->getType()->isReferenceType() ? B.load(Address, Pointer) : Address;
}

Operand FunctionLowering::addressOfField(Operand Object,
                                         const ValueDecl *Field) {
  const int64_t Offset = Types.fieldOffset(Field);
  const uint32_t Member = Unit.member(Field);
  const bool IsFolded = Object.Kind != ir::OperandKind::Register;
  // Only a pointer or a handle is worth an instruction of its own.
  if (Member == ir::NoIndex ||
      (IsFolded && !mayHoldPointer(Unit.M.Members[Member].Ty)))
    return B.offset(Object, Offset);
  const Operand Address = B.emit({.Code = ir::Opcode::Member,
                                  .Op = Operator::Add,
                                  .Ty = Pointer,
                                  .Member = Member,
                                  .Operands = {Object, integer(Offset)}});
  return IsFolded ? B.offset(Object, Offset) : Address;
}

Operand FunctionLowering::addressOfMember(const MemberExpr *E) {
  const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
  std::optional<int64_t> StandIn = standInOffset(E->getMemberDecl());
  if (!Field && !StandIn) {
    discard(E->getBase());
    return addressOfDecl(E->getMemberDecl());
  }
  Operand Object = E->isArrow() ? value(E->getBase()) : address(E->getBase());
  if (StandIn)
    return B.offset(Object, *StandIn);
  Operand Address = addressOfField(Object, Field);
  return Field->getType()->isReferenceType() ? B.load(Address, Pointer)
                                             : Address;
}

Operand
FunctionLowering::addressOfTemporary(const MaterializeTemporaryExpr *E) {
  const Expr *Init = E->getSubExpr();
  if (E->getStorageDuration() == SD_FullExpression)
    return materialize(Init, Cleanups);
  if (E->getStorageDuration() == SD_Automatic)
    return materialize(Init, ExtendedCleanups);
  Operand Address = Unit.unnamedGlobal(type(Init));
  initialize({Address, Init->getType()}, Init);
  return Address;
}

/// Builds E in a temporary, whose destruction is added to Owner.
Operand FunctionLowering::materialize(const Expr *E,
                                      std::vector<Cleanup> &Owner) {
  Operand Address = B.temporary(type(E));
  initialize({Address, E->getType()}, E);
  if (!destructorOf(E->getType()))
    return Address;
  Cleanup Step{Address, E->getType()};
  if (InConditionalArm) {
    Step.Flag = B.flag();
    B.store(*Step.Flag, integer(1), BoolType);
  }
  Owner.push_back(Step);
  return Address;
}

Operand FunctionLowering::load(const Expr *Place) {
  Place = Place->IgnoreParens();
  if (Place->getType().isConstQualified())
    if (auto Known = constant(Place))
      return *Known;
  if (const auto *Binary = dyn_cast<BinaryOperator>(Place);
      Binary && Binary->isAssignmentOp())
    return assign(Binary).Value;
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(Place))
    return select(Choice, type(Place), &FunctionLowering::value);
  return loadFrom(address(Place), Place);
}

/// Bit-fields are not tracked: the access is to their first byte, and their
/// value is unknown.
static constexpr ir::Type BitFieldType = scalarType(ir::TypeKind::Unsigned, 1);

Operand FunctionLowering::loadFrom(Operand Address, const Expr *Place) {
  At Here(*this, Place->getBeginLoc());
  ir::Type Ty = type(Place);
  if (!Place->refersToBitField())
    return B.load(Address, Ty, Ty.Size == 8 ? spell(Place) : ir::NoIndex);
  B.load(Address, BitFieldType);
  return {};
}

void FunctionLowering::storeTo(Operand Address, Operand Value,
                               const Expr *Place) {
  At Here(*this, Place->getBeginLoc());
  ir::Type Ty = type(Place);
  if (Place->refersToBitField())
    B.store(Address, {}, BitFieldType);
  else
    B.store(Address, Value, Ty,
            Ty.Size == 8 ? spell(Place->IgnoreParens()) : ir::NoIndex);
}

FunctionLowering::Assignment FunctionLowering::assign(const BinaryOperator *E) {
  const Expr *Place = E->getLHS();
  const Expr *Source = E->getRHS();
  ir::Type Ty = type(Place);
  const auto *Compound = dyn_cast<CompoundAssignOperator>(E);
  if (Ty.Kind == ir::TypeKind::Aggregate) {
    Operand From = address(Source);
    Operand To = address(Place);
    At Here(*this, Place->getBeginLoc());
    if (Compound)
      unknown(E, {}, {objectArgument(To, Place->getType())});
    else
      copy(To, From, Place->getType());
    return {To};
  }
  Operand Value = Compound ? value(Source) : valueAs(Source, Ty);
  Operand Address = address(Place);
  if (Compound) {
    Operator Op = lowerOperator(
        BinaryOperator::getOpForCompoundAssignment(E->getOpcode()));
    Operand Old = loadFrom(Address, Place);
    if (Place->getType()->isPointerType()) {
      Value = advance(Old, Place->getType()->getPointeeType(), Op, Value,
                      type(Source));
    } else {
      ir::Type Wide = type(Compound->getComputationResultType());
      Old = B.convert(Old, Ty, Wide);
      Value = B.convert(B.binary(Op, Old, Value, Wide), Wide, Ty);
    }
  }
  storeTo(Address, Value, Place);
  return {Address, Value};
}

FunctionLowering::Assignment
FunctionLowering::increment(const UnaryOperator *E) {
  const Expr *Place = E->getSubExpr();
  ir::Type Ty = type(Place);
  Operator Op = E->isIncrementOp() ? Operator::Add : Operator::Sub;
  Operand Address = address(Place);
  Operand Old = loadFrom(Address, Place);
  Operand New;
  if (Place->getType()->isPointerType())
    New = advance(Old, Place->getType()->getPointeeType(), Op, integer(1),
                  OffsetType);
  else if (Ty != BoolType)
    New = B.binary(Op, Old, number(1, Ty), Ty);
  else
    New = E->isIncrementOp() ? integer(1)
                             : B.compare(Operator::Equal, Old, integer(0), Ty);
  storeTo(Address, New, Place);
  return {Address, E->isPrefix() ? New : Old};
}

void FunctionLowering::evaluateArrayBounds(QualType T) {
  while (!T.isNull() && T->isVariablyModifiedType()) {
    const ArrayType *Array = Context.getAsArrayType(T);
    const auto *Variable = dyn_cast_or_null<VariableArrayType>(Array);
    const Expr *Bound = Variable ? Variable->getSizeExpr() : nullptr;
    if (Bound && !ArrayBounds.contains(Bound)) {
      Operand Saved = B.temporary(OffsetType);
      B.store(Saved, valueAs(Bound, OffsetType), OffsetType);
      ArrayBounds[Bound] = Saved;
    }
    T = Array ? Array->getElementType() : T->getPointeeType();
  }
}

Operand FunctionLowering::sizeOf(QualType T) {
  if (T->isVoidType() || T->isFunctionType())
    return integer(1);
  const ArrayType *Array = Context.getAsArrayType(T);
  if (!Array || !T->isVariablyModifiedType())
    return type(T).Kind == ir::TypeKind::Void ? Operand()
                                              : integer(type(T).Size);
  evaluateArrayBounds(T);
  Operand Count;
  if (const auto *Fixed = dyn_cast<ConstantArrayType>(Array))
    Count = integer(Fixed->getZExtSize());
  else if (const auto *Variable = dyn_cast<VariableArrayType>(Array))
    Count = B.load(ArrayBounds.lookup(Variable->getSizeExpr()), OffsetType);
  return B.binary(Operator::Mul, Count, sizeOf(Array->getElementType()),
                  OffsetType);
}

Operand FunctionLowering::advance(Operand Address, QualType Element,
                                  Operator Direction, Operand Count,
                                  ir::Type CountTy) {
  Count = B.convert(Count, CountTy, OffsetType);
  // A kernel needs some stride, to tell one thread's element from the next.
  bool IsOnHost = Current && !Current->hasAttr<CUDAGlobalAttr>() &&
                  !Current->hasAttr<CUDADeviceAttr>();
  if (IsUserCode && IsOnHost && isStandIn(Element))
    return B.binary(Direction, Address,
                    B.binary(Operator::Mul, Count, {}, OffsetType), Pointer);
  return B.binary(Direction, Address,
                  B.binary(Operator::Mul, Count, sizeOf(Element), OffsetType),
                  Pointer);
}

} // namespace ttidy::frontend
