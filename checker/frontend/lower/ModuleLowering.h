// Gives each function and global its place in the module on first use, and
// lowers the bodies from a work list.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_MODULELOWERING_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_MODULELOWERING_H

#include "checker/frontend/lower/SourceTable.h"
#include "checker/frontend/lower/TypeLayout.h"
#include <deque>
#include <functional>
#include <map>

namespace ttidy::frontend {

class FunctionLowering;

/// Only a complete object's constructor and destructor tend its virtual bases.
enum class ObjectRole : uint8_t { Complete, Base };

class ModuleLowering {
public:
  ModuleLowering(clang::ASTContext &Context, const ErrorPlaces &Errors);
  ir::Module run() &&;

  /// Adds what the user defined in D or inside it.
  void addRoots(const clang::Decl *D);

  ir::Operand function(const clang::FunctionDecl *D,
                       ObjectRole Role = ObjectRole::Complete);
  /// A system function that needs no declaration in the source.
  ir::Operand systemFunction(llvm::StringRef Name, ir::Type Result,
                             llvm::ArrayRef<ir::Argument> Passed);

  ir::Operand global(const clang::VarDecl *D);
  /// The flag that says that a static local has been initialised, if its
  /// declaration has code to run.
  std::optional<ir::Operand> guard(const clang::VarDecl *D);
  ir::Operand stringLiteral(const clang::StringLiteral *Literal);
  ir::Operand unnamedGlobal(ir::Type Ty);
  /// `threadIdx` and its kin.
  ir::Operand builtinVariable(llvm::StringRef Name);

  /// Into Module::Members; NoIndex unless the user declared the field.
  uint32_t member(const clang::ValueDecl *Field);
  /// Of the class that T is or points to.
  ir::Lineage lineage(clang::QualType T);

  /// Null if the class has no virtual table that can be laid out.
  clang::ItaniumVTableContext *virtualTables(const clang::CXXRecordDecl *Class);
  /// For each table pointer in a complete object, its offset and its value.
  std::map<int64_t, ir::Operand>
  virtualPointers(const clang::CXXRecordDecl *Class);
  /// What a pointer to the member function holds.
  ir::Operand memberFunction(const clang::CXXMethodDecl *Method);

  ir::Module M;
  clang::ASTContext &Context;
  TypeLayout Types;
  SourceTable Source;

private:
  using BodyWriter = std::function<void(FunctionLowering &)>;

  ir::Function describe(const clang::FunctionDecl *D, ObjectRole Role);
  ir::Operand addFunction(ir::Function F, BodyWriter Write);
  ir::Operand addGlobal(ir::Global G);
  void addInitializer(ir::Operand Global, BodyWriter Write);
  ir::NameId idOf(const clang::RecordDecl *Class);
  bool isSystem(const clang::FunctionDecl *D) const;
  ir::Operand virtualTable(const clang::CXXRecordDecl *Class);
  ir::Operand thunk(const clang::CXXMethodDecl *Method, const llvm::Twine &Tag,
                    BodyWriter Write);

  std::unique_ptr<clang::MangleContext> Mangler;
  llvm::DenseMap<std::pair<const clang::Decl *, ObjectRole>, ir::Operand>
      Functions;
  /// Variables, and the virtual tables of classes.
  llvm::DenseMap<const clang::Decl *, ir::Operand> Globals;
  llvm::DenseMap<const clang::Decl *, ir::Operand> Guards;
  llvm::DenseMap<const clang::Decl *, ir::Operand> Dispatchers;
  llvm::DenseMap<const clang::Decl *, uint32_t> Members;
  llvm::DenseMap<const clang::Decl *, ir::NameId> ClassIds;
  llvm::StringMap<ir::Operand> Builtins;
  llvm::StringMap<ir::Operand> Literals;
  llvm::DenseSet<const clang::Decl *> Searched;
  std::deque<std::pair<uint32_t, BodyWriter>> Pending;
};

} // namespace ttidy::frontend

#endif
