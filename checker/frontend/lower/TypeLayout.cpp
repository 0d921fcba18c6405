#include "checker/frontend/lower/TypeLayout.h"
#include "checker/frontend/lower/Builder.h"

using namespace clang;

namespace ttidy::frontend {

using ir::TypeKind;

bool hasLayout(const RecordDecl *Record) {
  Record = Record ? Record->getDefinition() : nullptr;
  return Record && Record->isCompleteDefinition() && !Record->isInvalidDecl() &&
         !Record->isDependentType();
}

static std::optional<ir::Storage> referenceStorage(const RecordDecl *Record) {
  if (!Record)
    return std::nullopt;
  StringRef Name = Record->getName();
  bool IsSystemTemplate =
      isa<ClassTemplateSpecializationDecl>(Record) &&
      Record->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
      Record->getASTContext().getSourceManager().isInSystemHeader(
          Record->getLocation());
  if (Name == "textureReference" || (IsSystemTemplate && Name == "texture"))
    return ir::Storage::TextureReference;
  if (Name == "surfaceReference" || (IsSystemTemplate && Name == "surface"))
    return ir::Storage::SurfaceReference;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record);
      Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (auto Space = referenceStorage(Base.getType()->getAsRecordDecl()))
        return Space;
  return std::nullopt;
}

std::optional<ir::Storage> referenceStorage(QualType T) {
  return referenceStorage(T->getBaseElementTypeUnsafe()->getAsRecordDecl());
}

TypeLayout::TypeLayout(ASTContext &Context)
    : Context(Context),
      Pointer(scalarType(
          TypeKind::Pointer,
          Context.getTypeSizeInChars(Context.VoidPtrTy).getQuantity())) {}

ir::Type TypeLayout::lower(QualType T) {
  if (T.isNull())
    return {};
  const clang::Type *Key = T.getCanonicalType().getTypePtr();
  // The empty entry ends the recursion through a broken class that holds
  // itself.
  if (auto [It, IsNew] = Cache.try_emplace(Key); !IsNew)
    return It->second;
  ir::Type Result = compute(QualType(Key, 0));
  Cache[Key] = Result;
  return Result;
}

static ir::Type sequenceOf(ir::Type Element, uint64_t Size) {
  return {TypeKind::Aggregate, Element.ElementKind, Element.ElementSize, Size};
}

ir::Type TypeLayout::compute(QualType T) {
  if (T->isPointerType() || T->isReferenceType() || T->isNullPtrType() ||
      T->isMemberFunctionPointerType())
    return Pointer;
  if (T->isDependentType() || T->isUndeducedType() || T->isPlaceholderType())
    return {};
  if (const auto *Atomic = T->getAs<AtomicType>())
    return lower(Atomic->getValueType());
  if (const ArrayType *Array = Context.getAsArrayType(T)) {
    ir::Type Element = lower(Array->getElementType());
    const auto *Fixed = dyn_cast<ConstantArrayType>(Array);
    return sequenceOf(Element, Fixed ? Element.Size * Fixed->getZExtSize() : 0);
  }
  if (const RecordDecl *Record = T->getAsRecordDecl())
    return Record->getDefinition() ? computeRecord(Record->getDefinition())
                                   : ir::Type();
  if (T->isIncompleteType() || T->isFunctionType() || T->isSizelessType())
    return {};
  if (const EnumDecl *Enum = T->getAsEnumDecl())
    return lower(Enum->getIntegerType());
  uint64_t Size = Context.getTypeSizeInChars(T).getQuantity();
  if (const auto *Vector = T->getAs<VectorType>())
    return sequenceOf(lower(Vector->getElementType()), Size);
  if (const auto *Complex = T->getAs<ComplexType>())
    return sequenceOf(lower(Complex->getElementType()), Size);
  if (T->isBooleanType())
    return BoolType;
  if (T->isRealFloatingType())
    return scalarType(TypeKind::Float, Size);
  if (T->isSignedIntegerType() || T->isMemberDataPointerType())
    return scalarType(TypeKind::Signed, Size);
  if (T->isUnsignedIntegerType())
    return scalarType(TypeKind::Unsigned, Size);
  return sequenceOf({}, Size);
}

ir::Type TypeLayout::computeRecord(const RecordDecl *Record) {
  if (!hasLayout(Record))
    return sequenceOf({}, improvise(Record).Size);
  std::optional<ir::Type> Shared;
  auto Include = [&](ir::Type Part) {
    Part = sequenceOf(Part, 0);
    Shared = !Shared || *Shared == Part ? Part : ir::Type();
  };
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record)) {
    if (Class->isDynamicClass())
      Include(Pointer);
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (dataSize(Base.getType()) != 0)
        Include(lower(Base.getType()));
  }
  for (const FieldDecl *Field : Record->fields())
    Include(lower(Field->getType()));
  return sequenceOf(Shared.value_or(ir::Type()),
                    Context.getASTRecordLayout(Record).getSize().getQuantity());
}

const TypeLayout::ImprovisedLayout &
TypeLayout::improvise(const RecordDecl *Record) {
  if (auto [It, IsNew] = Improvised.try_emplace(Record); !IsNew)
    return It->second;
  ImprovisedLayout Layout;
  auto Place = [&](const Decl *Part, QualType T) {
    uint64_t Size = std::max<uint64_t>(lower(T).Size, 1);
    uint64_t Alignment = std::min(llvm::PowerOf2Ceil(Size), Pointer.Size);
    uint64_t Offset =
        Record->isUnion() ? 0 : llvm::alignTo(Layout.Size, Alignment);
    Layout.Offsets[Part] = Offset;
    Layout.Size = std::max(Layout.Size, Offset + Size);
  };
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record);
      Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const CXXRecordDecl *Part = Base.getType()->getAsCXXRecordDecl())
        Place(Part->getCanonicalDecl(), Base.getType());
  for (const FieldDecl *Field : Record->fields())
    Place(Field, Field->getType());
  return Improvised[Record] = std::move(Layout);
}

uint64_t TypeLayout::dataSize(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  if (!hasLayout(Class))
    return lower(T).Size;
  if (Class->isEmpty())
    return 0;
  return Context.getASTRecordLayout(Class).getDataSize().getQuantity();
}

int64_t TypeLayout::fieldOffset(const ValueDecl *Member) {
  if (const auto *Indirect = dyn_cast<IndirectFieldDecl>(Member)) {
    int64_t Offset = 0;
    for (const NamedDecl *Link : Indirect->chain())
      if (const auto *Field = dyn_cast<FieldDecl>(Link))
        Offset += fieldOffset(Field);
    return Offset;
  }
  const auto *Field = cast<FieldDecl>(Member);
  if (!hasLayout(Field->getParent()))
    return improvise(Field->getParent()).Offsets.lookup(Field);
  return Context.getFieldOffset(Field) / Context.getCharWidth();
}

int64_t TypeLayout::baseOffset(const CXXRecordDecl *Derived,
                               const CXXRecordDecl *Base, bool IsVirtual) {
  if (!Derived || !Base || !Derived->hasDefinition())
    return 0;
  if (!hasLayout(Derived))
    return improvise(Derived->getDefinition())
        .Offsets.lookup(Base->getCanonicalDecl());
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(Derived);
  return (IsVirtual ? Layout.getVBaseClassOffset(Base)
                    : Layout.getBaseClassOffset(Base))
      .getQuantity();
}

} // namespace ttidy::frontend
