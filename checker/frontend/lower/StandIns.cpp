#include "checker/frontend/lower/StandIns.h"
#include "checker/frontend/lower/TypeLayout.h"
#include "llvm/Support/DJB.h"

using namespace clang;

namespace ttidy::frontend {

static bool isNamed(const NamedDecl *D, StringRef Name) {
  return D && D->getIdentifier() && D->getName() == Name;
}

bool isStandIn(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return hasLayout(Class) &&
         (isNamed(Class, "__tt_unknown") ||
          llvm::any_of(Class->bases(), [](const CXXBaseSpecifier &Base) {
            return isStandIn(Base.getType());
          }));
}

bool hasMadeUpSize(QualType T) {
  if (const auto *Alias = T->getAs<TypedefType>();
      Alias && isNamed(Alias->getDecl(), "__tt_integer"))
    return true;
  T = QualType(T->getBaseElementTypeUnsafe(), 0);
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return hasLayout(Class) &&
         (isStandIn(T) || llvm::any_of(Class->fields(), [](const auto *Field) {
            return hasMadeUpSize(Field->getType());
          }));
}

bool hasMadeUpValue(const Expr *E) {
  llvm::SmallPtrSet<const VarDecl *, 4> Seen;
  SmallVector<const Stmt *> Open{E};
  while (!Open.empty()) {
    const Stmt *Next = Open.pop_back_val();
    if (!Next)
      continue;
    if (const auto *Trait = dyn_cast<UnaryExprOrTypeTraitExpr>(Next)) {
      if (hasMadeUpSize(Trait->getTypeOfArgument().getNonReferenceType()))
        return true;
    } else if (const auto *Name = dyn_cast<DeclRefExpr>(Next)) {
      if (isNamed(Name->getDecl(), "__tt_constant"))
        return true;
      if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
          Variable && Seen.insert(Variable).second)
        Open.push_back(Variable->getAnyInitializer());
    } else {
      llvm::append_range(Open, Next->children());
    }
  }
  return false;
}

bool mayDoAnything(const FunctionDecl *D) {
  const auto *Mark = D->getAttr<AnnotateAttr>();
  if (!Mark || Mark->getAnnotation() != "__tt_stand_in")
    return false;
  const EnumDecl *Status = D->param_empty() ? nullptr
                                            : D->getParamDecl(0)
                                                  ->getType()
                                                  .getNonReferenceType()
                                                  ->getAsEnumDecl();
  return !Status || !D->getASTContext().getSourceManager().isInSystemHeader(
                        Status->getLocation());
}

std::optional<int64_t> standInOffset(const ValueDecl *Member) {
  if (!isNamed(dyn_cast<RecordDecl>(Member->getDeclContext()), "__tt_members"))
    return std::nullopt;
  return (int64_t{llvm::djbHash(Member->getName()) % (1U << 22)} + 1) << 20;
}

} // namespace ttidy::frontend
