// Expressions that build an object in given memory.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/References.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Opcode;
using ir::Operand;
using ir::Operator;

static constexpr int64_t MaxUnrolledElements = 16;
static constexpr size_t MaxTableEntries = 64;

/// Whether E, which the user did not write, leaves zeroed memory as it is.
static bool isImplicitZero(const Expr *E) {
  if (!E || isa<ImplicitValueInitExpr, NoInitExpr>(E))
    return true;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return Construct->getNumArgs() == 0 &&
           Construct->getConstructor()->isTrivial();
  const auto *List = dyn_cast<InitListExpr>(E);
  return List && llvm::all_of(List->inits(), isImplicitZero) &&
         isImplicitZero(List->getArrayFiller());
}

/// Counts the numbers in a list; false if it holds anything else.
static bool countNumbers(const Expr *E, size_t &Count) {
  if (isImplicitZero(E))
    return true;
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return llvm::all_of(List->inits(), [&](const Expr *Part) {
      return countNumbers(Part, Count);
    });
  const auto *Embedded = dyn_cast<EmbedExpr>(E->IgnoreParenImpCasts());
  Count += Embedded ? Embedded->getDataElementCount() : 1;
  return E->getType()->isArithmeticType();
}

static bool isBigTable(const Expr *List, ASTContext &Context) {
  size_t Count = 0;
  return List->getType()->isArrayType() && !List->containsErrors() &&
         countNumbers(List, Count) && Count > MaxTableEntries &&
         List->isConstantInitializer(Context, /*ForRef=*/false);
}

void FunctionLowering::copy(Operand To, Operand From, QualType T) {
  if (uint64_t Size = Types.dataSize(T))
    B.emit({.Code = Opcode::Copy,
            .Ty = type(T),
            .Operands = {To, From, integer(Size)}});
}

void FunctionLowering::zero(Slot Into) {
  if (Into.IsZeroed)
    return;
  Operand Size = Into.Ty->isVariableArrayType()
                     ? sizeOf(Into.Ty)
                     : integer(Types.dataSize(Into.Ty));
  if (Size != integer(0))
    B.emit({.Code = Opcode::Zero, .Operands = {Into.Address, Size}});
}

void FunctionLowering::repeat(Operand Count,
                              llvm::function_ref<void(Operand)> Body) {
  auto Trip = [&](Operand Position) {
    Scope Temporaries(*this);
    Body(Position);
  };
  if (Count.Kind == ir::OperandKind::Integer &&
      Count.Immediate <= MaxUnrolledElements) {
    for (int64_t Position = 0; Position < Count.Immediate; ++Position)
      Trip(integer(Position));
    return;
  }
  Operand Counter = B.temporary(OffsetType);
  B.store(Counter, integer(0), OffsetType);
  Label Exit = B.beginLoop();
  Label Enter = B.label();
  Operand Position = B.load(Counter, OffsetType);
  B.branch(B.compare(Operator::Less, Position, Count, OffsetType), BoolType,
           Enter, Exit);
  B.bind(Enter);
  Trip(Position);
  B.store(Counter, B.binary(Operator::Add, Position, integer(1), OffsetType),
          OffsetType);
  B.endLoop();
}

void FunctionLowering::forEachElement(Operand First, QualType Element,
                                      Operand Count,
                                      llvm::function_ref<void(Operand)> Body) {
  repeat(Count, [&](Operand Position) {
    Body(advance(First, Element, Operator::Add, Position, OffsetType));
  });
}

void FunctionLowering::initialize(Slot Into, const Expr *E) {
  if (!E || isa<NoInitExpr>(E))
    return;
  if (isa<ImplicitValueInitExpr>(E)) {
    zero(Into);
  } else if (Into.Ty->isReferenceType()) {
    B.store(Into.Address, address(E), Pointer);
  } else if (Types.isAggregate(Into.Ty)) {
    initializeAggregate(Into, E);
  } else {
    ir::Type Ty = type(Into.Ty);
    B.store(Into.Address, valueAs(E, Ty), Ty);
  }
}

void FunctionLowering::initializeAggregate(Slot Into, const Expr *E) {
  At Here(*this, E->getExprLoc());
  if (Here.skips())
    return;
  if (isBroken(E)) {
    recover(E, {});
    unknown(E, {}, {objectArgument(Into.Address, Into.Ty)});
    return;
  }
  if (const Expr *Inner = unwrap(E)) {
    initialize(Into, Inner);
    return;
  }
  if (const auto *Text = dyn_cast<StringLiteral>(E)) {
    zero(Into);
    uint64_t Size =
        std::min<uint64_t>(Text->getByteLength(), type(Into.Ty).Size);
    if (Size != 0)
      B.emit({.Code = Opcode::Copy,
              .Operands = {Into.Address, address(Text), integer(Size)}});
    return;
  }
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(E)) {
    initialize(Into, Literal->getInitializer());
    return;
  }
  if (E->isGLValue() || isa<MemberExpr, OpaqueValueExpr>(E) ||
      callReturningAlias(E)) {
    copy(Into.Address, address(E), Into.Ty);
    return;
  }
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    construct(Into, Construct);
    return;
  }
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    call(Call, Into.Address);
    return;
  }
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E)) {
    conditional(Choice, [&](const Expr *Arm) { initialize(Into, Arm); });
    return;
  }
  if (const auto *Cast = dyn_cast<CastExpr>(E);
      Cast && (Types.isAggregate(Cast->getSubExpr()->getType()) ||
               Cast->getCastKind() == CK_LValueToRValueBitCast)) {
    initialize(Into, Cast->getSubExpr());
    return;
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (Binary->isCommaOp()) {
      discard(Binary->getLHS());
      initialize(Into, Binary->getRHS());
      return;
    }
    if (Binary->isAssignmentOp()) {
      copy(Into.Address, assign(Binary).Address, Into.Ty);
      return;
    }
  }

  switch (E->getStmtClass()) {
  case Stmt::ExprWithCleanupsClass: {
    Scope FullExpression(*this);
    initialize(Into, cast<FullExpr>(E)->getSubExpr());
    break;
  }
  case Stmt::CXXBindTemporaryExprClass:
    initialize(Into, cast<CXXBindTemporaryExpr>(E)->getSubExpr());
    break;
  case Stmt::InitListExprClass: {
    const auto *List = cast<InitListExpr>(E);
    initializeFromList(Into, List, List->inits(), List->getArrayFiller(),
                       List->getInitializedFieldInUnion());
    break;
  }
  case Stmt::CXXParenListInitExprClass: {
    const auto *List = cast<CXXParenListInitExpr>(E);
    initializeFromList(Into, List, List->getInitExprs(), List->getArrayFiller(),
                       List->getInitializedFieldInUnion());
    break;
  }
  case Stmt::DesignatedInitUpdateExprClass: {
    const auto *Update = cast<DesignatedInitUpdateExpr>(E);
    initialize(Into, Update->getBase());
    initialize({Into.Address, Into.Ty, /*IsZeroed=*/true},
               Update->getUpdater());
    break;
  }
  case Stmt::CXXScalarValueInitExprClass:
    zero(Into);
    break;
  case Stmt::LambdaExprClass:
    initializeClosure(Into.Address, cast<LambdaExpr>(E));
    break;
  case Stmt::CXXInheritedCtorInitExprClass:
    constructInherited(Into.Address, cast<CXXInheritedCtorInitExpr>(E));
    break;
  case Stmt::CXXStdInitializerListExprClass: {
    const Expr *Array = cast<CXXStdInitializerListExpr>(E)->getSubExpr();
    Operand First = address(Array);
    const auto *Fixed = Context.getAsConstantArrayType(Array->getType());
    B.store(Into.Address, First, Pointer);
    B.store(B.offset(Into.Address, Pointer.Size),
            Fixed ? integer(Fixed->getZExtSize()) : Operand(),
            type(Context.getSizeType()));
    break;
  }
  case Stmt::ArrayInitLoopExprClass: {
    const auto *Loop = cast<ArrayInitLoopExpr>(E);
    Operand Source = address(Loop->getCommonExpr()->getSourceExpr());
    OpaqueValues[Loop->getCommonExpr()] = Source;
    QualType Element = Loop->getSubExpr()->getType();
    if (Element.isTriviallyCopyableType(Context)) {
      copy(Into.Address, Source, Into.Ty);
      break;
    }
    repeat(integer(Loop->getArraySize().getZExtValue()), [&](Operand Position) {
      llvm::SaveAndRestore OuterIndex(ArrayIndex, Position);
      initialize(
          {advance(Into.Address, Element, Operator::Add, Position, OffsetType),
           Element},
          Loop->getSubExpr());
    });
    break;
  }
  case Stmt::StmtExprClass:
    statementExpression(cast<StmtExpr>(E),
                        [&](const Expr *Last) { initialize(Into, Last); });
    break;
  case Stmt::PseudoObjectExprClass:
    copy(Into.Address, pseudoObject(cast<PseudoObjectExpr>(E)), Into.Ty);
    break;
  case Stmt::CXXThrowExprClass:
    value(E);
    break;
  default:
    unsupported(E, {}, {objectArgument(Into.Address, Into.Ty)});
  }
}

void FunctionLowering::initializeFromList(Slot Into, const Expr *List,
                                          Expressions Parts, const Expr *Filler,
                                          const FieldDecl *Active) {
  if (isBigTable(List, Context)) {
    unknown("a table of constants", {},
            {objectArgument(Into.Address, Into.Ty)});
    return;
  }
  zero(Into);
  QualType T = List->getType();
  if (const auto *Array = Context.getAsConstantArrayType(T)) {
    initializeElements(Into.Address, Array->getElementType(),
                       integer(Array->getZExtSize()), Parts, Filler);
    return;
  }
  const RecordDecl *Record = T->getAsRecordDecl();
  if (!Record) {
    if (!Parts.empty())
      initializeElements(Into.Address, Parts.front()->getType(),
                         integer(Parts.size()), Parts, nullptr);
    return;
  }
  if (Record->isUnion()) {
    if (Active && !Parts.empty())
      initializeField(Into.Address, Active, Parts.front(), /*IsZeroed=*/true);
    return;
  }
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record);
      Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases()) {
      int64_t Offset = Types.baseOffset(
          Class, Base.getType()->getAsCXXRecordDecl(), /*IsVirtual=*/false);
      if (!Parts.empty())
        initialize(
            {B.offset(Into.Address, Offset), Base.getType(), /*IsZeroed=*/true},
            Parts.consume_front());
    }
  for (const FieldDecl *Field : Record->fields()) {
    if (Field->isUnnamedBitField() || Parts.empty())
      continue;
    const Expr *Part = Parts.consume_front();
    llvm::SaveAndRestore OuterThis(
        This, isa_and_nonnull<CXXDefaultInitExpr>(Part) ? Into.Address : This);
    initializeField(Into.Address, Field, Part, /*IsZeroed=*/true);
  }
}

/// The elements' memory is zeroed already.
void FunctionLowering::initializeElements(Operand First, QualType Element,
                                          Operand Count, Expressions Parts,
                                          const Expr *Filler) {
  uint64_t Size = type(Element).Size;
  for (auto [Position, Part] : llvm::enumerate(Parts))
    if (!isImplicitZero(Part))
      initialize({B.offset(First, Position * Size), Element, /*IsZeroed=*/true},
                 Part);
  if (isImplicitZero(Filler))
    return;
  Operand Rest = B.offset(First, Parts.size() * Size);
  forEachElement(
      Rest, Element,
      B.binary(Operator::Sub, Count, integer(Parts.size()), OffsetType),
      [&](Operand Address) {
        initialize({Address, Element, /*IsZeroed=*/true}, Filler);
      });
}

void FunctionLowering::initializeField(Operand Object, const ValueDecl *Field,
                                       const Expr *E, bool IsZeroed) {
  if (!E || (IsZeroed && isImplicitZero(E)))
    return;
  const auto *Indirect = dyn_cast<IndirectFieldDecl>(Field);
  if ((Indirect ? Indirect->getAnonField() : cast<FieldDecl>(Field))
          ->isBitField())
    discard(E);
  else
    initialize({addressOfField(Object, Field), Field->getType(), IsZeroed}, E);
}

void FunctionLowering::initializeClosure(Operand Closure, const LambdaExpr *E) {
  const CXXRecordDecl *Class = E->getLambdaClass();
  if (const FunctionTemplateDecl *Generic = E->getDependentCallOperator())
    Unit.addRoots(Generic);
  else
    Unit.addRoots(E->getCallOperator());
  for (auto [Field, Init] : llvm::zip(Class->fields(), E->capture_inits()))
    initializeField(Closure, Field, Init, /*IsZeroed=*/false);
}

} // namespace ttidy::frontend
