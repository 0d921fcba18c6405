// The lives of class objects: construction, destruction, new and delete.
#include "checker/frontend/lower/FunctionLowering.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Operand;
using ir::Operator;

/// An array of objects with destructors is preceded by their number.
static constexpr int64_t ArrayCookieSize = 8;

void FunctionLowering::construct(Slot Into, const CXXConstructExpr *E) {
  const CXXConstructorDecl *Constructor = E->getConstructor();
  if (E->requiresZeroInitialization())
    zero(Into);
  if (Constructor->isTrivial() && E->getNumArgs() == 0)
    return;
  if (const ArrayType *Array = Context.getAsArrayType(Into.Ty)) {
    QualType Element = Context.getBaseElementType(Array);
    Operand Count =
        B.binary(Operator::Div, sizeOf(Into.Ty), sizeOf(Element), OffsetType);
    forEachElement(Into.Address, Element, Count, [&](Operand Address) {
      construct({Address, Element, /*IsZeroed=*/true}, E);
    });
    return;
  }
  if (E->isElidable())
    if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(
            E->getArg(0)->IgnoreParenNoopCasts(Context));
        Temporary && ASTContext::hasSameUnqualifiedType(Temporary->getType(),
                                                        E->getType())) {
      initialize(Into, Temporary->getSubExpr());
      return;
    }
  if (Constructor->isTrivial() && Constructor->isCopyOrMoveConstructor()) {
    copy(Into.Address, address(E->getArg(0)), E->getType());
    return;
  }
  ObjectRole AsRole = ObjectRole::Base;
  if (E->getConstructionKind() == CXXConstructionKind::Complete)
    AsRole = ObjectRole::Complete;
  else if (E->getConstructionKind() == CXXConstructionKind::Delegating)
    AsRole = Role;
  Arguments Passed{
      objectArgument(Into.Address, E->getType().getUnqualifiedType())};
  addArguments(Passed, Constructor->getType(), {E->getArgs(), E->getNumArgs()});
  emitCall(Unit.function(Constructor, AsRole), Constructor->getType(),
           std::move(Passed));
}

void FunctionLowering::constructInherited(Operand Object,
                                          const CXXInheritedCtorInitExpr *E) {
  const CXXConstructorDecl *Constructor = E->getConstructor();
  forward(Unit.function(Constructor, ObjectRole::Base), Constructor, Object);
}

/// A class with virtual bases runs its bases' constructors and destructors on
/// the complete object's virtual table, which knows where those bases are.
static bool setsVirtualPointers(const CXXRecordDecl *Class, ObjectRole Role) {
  return Role == ObjectRole::Complete && Class->isDynamicClass();
}

void FunctionLowering::runMemberInitializers(const CXXConstructorDecl *D) {
  const CXXRecordDecl *Class = D->getParent();
  bool NeedsPointers =
      setsVirtualPointers(Class, Role) && !D->isDelegatingConstructor();
  if (NeedsPointers && Class->getNumVBases() != 0)
    storeVirtualPointers(Class);
  for (const CXXCtorInitializer *Init : D->inits()) {
    At Here(*this, Init->getSourceLocation());
    Scope FullExpression(*this);
    if (Init->isDelegatingInitializer()) {
      initialize({This, Context.getCanonicalTagType(Class)}, Init->getInit());
    } else if (Init->isBaseInitializer()) {
      if (Init->isBaseVirtual() && Role == ObjectRole::Base)
        continue;
      QualType Base(Init->getBaseClass(), 0);
      int64_t Offset = Types.baseOffset(Class, Base->getAsCXXRecordDecl(),
                                        Init->isBaseVirtual());
      initialize({B.offset(This, Offset), Base}, Init->getInit());
    } else {
      if (std::exchange(NeedsPointers, false))
        storeVirtualPointers(Class);
      const ValueDecl *Field = Init->getMember();
      initializeField(This, Field ? Field : Init->getIndirectMember(),
                      Init->getInit(), /*IsZeroed=*/false);
    }
  }
  if (NeedsPointers)
    storeVirtualPointers(Class);
}

void FunctionLowering::pushMemberDestructors(const CXXRecordDecl *Class) {
  if (setsVirtualPointers(Class, Role))
    storeVirtualPointers(Class);
  auto PushBase = [&](const CXXBaseSpecifier &Base) {
    if (destructorOf(Base.getType()))
      Cleanups.push_back(
          {B.offset(This, Types.baseOffset(Class,
                                           Base.getType()->getAsCXXRecordDecl(),
                                           Base.isVirtual())),
           Base.getType(), ObjectRole::Base});
  };
  if (Role == ObjectRole::Complete)
    llvm::for_each(Class->vbases(), PushBase);
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (!Base.isVirtual())
      PushBase(Base);
  for (const FieldDecl *Field : Class->fields())
    if (!Class->isUnion() && !Field->isAnonymousStructOrUnion() &&
        destructorOf(Field->getType()))
      Cleanups.push_back(
          {B.offset(This, Types.fieldOffset(Field)), Field->getType()});
}

/// Of T or its elements; null if it is trivial.
const CXXDestructorDecl *FunctionLowering::destructorOf(QualType T) {
  const CXXRecordDecl *Class =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->hasTrivialDestructor())
    return nullptr;
  return Class->getDestructor();
}

void FunctionLowering::destroy(Operand Object, QualType T, ObjectRole AsRole) {
  const CXXDestructorDecl *Destructor = destructorOf(T);
  if (!Destructor)
    return;
  QualType Element = Context.getBaseElementType(T).getUnqualifiedType();
  auto Call = [&](Operand Address) {
    emitCall(Unit.function(Destructor, AsRole), Destructor->getType(),
             {objectArgument(Address, Element)});
  };
  if (!T->isArrayType()) {
    Call(Object);
    return;
  }
  Operand Count =
      B.binary(Operator::Div, sizeOf(T), sizeOf(Element), OffsetType);
  Operand Last = B.binary(Operator::Sub, Count, integer(1), OffsetType);
  repeat(Count, [&](Operand Position) {
    Call(advance(Object, Element, Operator::Add,
                 B.binary(Operator::Sub, Last, Position, OffsetType),
                 OffsetType));
  });
}

Operand FunctionLowering::newExpression(const CXXNewExpr *E) {
  const FunctionDecl *Allocator = E->getOperatorNew();
  if (!Allocator)
    return unsupported(E, Pointer);
  QualType Element = E->getAllocatedType();
  Operand Count = integer(1);
  if (E->isArray()) {
    std::optional<const Expr *> Bound = E->getArraySize();
    Count = Bound ? valueAs(*Bound, OffsetType) : Operand();
  }

  Operand Object;
  if (Allocator->isReservedGlobalPlacementOperator()) {
    Object = value(E->getPlacementArg(0));
  } else {
    int64_t Cookie =
        E->isArray() && destructorOf(Element) ? ArrayCookieSize : 0;
    Operand Size = B.binary(Operator::Mul, Count, sizeOf(Element), OffsetType);
    Arguments Passed{
        {B.binary(Operator::Add, Size, integer(Cookie), OffsetType), SizeType}};
    if (E->passAlignment())
      Passed.push_back({{}, SizeType});
    for (const Expr *Written : E->placement_arguments()) {
      size_t Position = Passed.size();
      Passed.push_back(
          argument(Written, Position < Allocator->getNumParams()
                                ? Allocator->getParamDecl(Position)->getType()
                                : QualType()));
    }
    Operand Memory = emitCall(Unit.function(Allocator), Allocator->getType(),
                              std::move(Passed));
    if (Cookie != 0)
      B.store(Memory, Count, OffsetType);
    Object = B.offset(Memory, Cookie);
  }
  if (!E->isArray())
    initialize({Object, Element}, E->getInitializer());
  else if (E->hasInitializer())
    initializeNewArray(Object, Element, Count, E->getInitializer());
  return Object;
}

void FunctionLowering::initializeNewArray(Operand First, QualType Element,
                                          Operand Count, const Expr *Init) {
  const auto *Construct = dyn_cast<CXXConstructExpr>(Init);
  if (!Construct || Construct->requiresZeroInitialization())
    B.emit({.Code = ir::Opcode::Zero,
            .Operands = {First, B.binary(Operator::Mul, Count, sizeOf(Element),
                                         OffsetType)}});
  const auto *List = dyn_cast<InitListExpr>(Init);
  if (Construct)
    initializeElements(First, Element, Count, {}, Construct);
  else if (List && !List->isStringLiteralInit() && !isBroken(List))
    initializeElements(First, Element, Count, List->inits(),
                       List->getArrayFiller());
  else
    initialize({First, Init->getType(), /*IsZeroed=*/true}, Init);
}

void FunctionLowering::deleteExpression(const CXXDeleteExpr *E) {
  const FunctionDecl *Deallocator = E->getOperatorDelete();
  if (!Deallocator || isBroken(E->getArgument())) {
    unsupported(E, {});
    return;
  }
  QualType T = E->getDestroyedType();
  ir::Argument Memory = argument(E->getArgument(), QualType());
  auto Free = [&] {
    Arguments Passed{Memory};
    for (const ParmVarDecl *Extra : Deallocator->parameters().drop_front())
      Passed.push_back({{}, type(Extra->getType())});
    emitCall(Unit.function(Deallocator), Deallocator->getType(),
             std::move(Passed));
  };
  const CXXDestructorDecl *Destructor = T.isNull() ? nullptr : destructorOf(T);
  if (!Destructor) {
    Free();
    return;
  }
  Operand Object = Memory.Value;
  when(Object, Pointer, [&] {
    if (E->isArrayForm()) {
      Memory.Value = B.offset(Object, -ArrayCookieSize);
      forEachElement(Object, T, B.load(Memory.Value, OffsetType),
                     [&](Operand Address) { destroy(Address, T); });
    } else if (Destructor->isVirtual() &&
               !Destructor->getParent()->isEffectivelyFinal()) {
      emitCall(virtualCallee(Destructor, Object), Destructor->getType(),
               {objectArgument(Object, T.getUnqualifiedType())});
    } else {
      destroy(Object, T);
    }
    Free();
  });
}

} // namespace ttidy::frontend
