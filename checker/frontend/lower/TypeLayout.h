// Sizes, offsets and IR types, also for types that did not compile.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_TYPELAYOUT_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_TYPELAYOUT_H

#include "checker/frontend/lower/ClangAST.h"
#include "checker/ir/IR.h"

namespace ttidy::frontend {

/// Whether Clang can be asked for the record's layout.
bool hasLayout(const clang::RecordDecl *Record);

/// The storage of a texture or surface reference, or of an array of them.
std::optional<ir::Storage> referenceStorage(clang::QualType T);

/// A pointer to a member function is a plain function pointer. A pointer to a
/// data member is its offset plus one, so that null is zero.
class TypeLayout {
public:
  explicit TypeLayout(clang::ASTContext &Context);

  ir::Type lower(clang::QualType T);
  ir::Type pointer() const { return Pointer; }
  bool isAggregate(clang::QualType T) {
    return lower(T).Kind == ir::TypeKind::Aggregate;
  }
  /// The bytes that are the object's alone: a neighbour may live in an empty
  /// class or in tail padding.
  uint64_t dataSize(clang::QualType T);
  /// Of a field or a member of an anonymous one, in bytes.
  int64_t fieldOffset(const clang::ValueDecl *Member);
  /// For a virtual base, its offset in a complete object.
  int64_t baseOffset(const clang::CXXRecordDecl *Derived,
                     const clang::CXXRecordDecl *Base, bool IsVirtual);

private:
  /// Made up for a record with a broken member, so that the others still work.
  struct ImprovisedLayout {
    llvm::DenseMap<const clang::Decl *, int64_t> Offsets;
    uint64_t Size = 0;
  };
  const ImprovisedLayout &improvise(const clang::RecordDecl *Record);
  ir::Type compute(clang::QualType T);
  ir::Type computeRecord(const clang::RecordDecl *Record);

  clang::ASTContext &Context;
  ir::Type Pointer;
  llvm::DenseMap<const clang::Type *, ir::Type> Cache;
  llvm::DenseMap<const clang::RecordDecl *, ImprovisedLayout> Improvised;
};

} // namespace ttidy::frontend

#endif
