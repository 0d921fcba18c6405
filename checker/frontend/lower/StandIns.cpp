#include "checker/frontend/lower/StandIns.h"
#include "checker/frontend/lower/TypeLayout.h"
#include "checker/ir/IR.h"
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

bool hasMissingBase(const CXXRecordDecl *Class) {
  return Class && Class->hasDefinition() &&
         llvm::any_of(Class->bases(), [](const CXXBaseSpecifier &Each) {
           const CXXRecordDecl *Base = Each.getType()->getAsCXXRecordDecl();
           return isNamed(Base, "__tt_unknown_base") || hasMissingBase(Base);
         });
}

const NamedDecl *findMember(const CXXRecordDecl *Class, StringRef Name) {
  if (!Class || !Class->hasDefinition())
    return nullptr;
  const auto Own =
      Class->getDefinition()->lookup(&Class->getASTContext().Idents.get(Name));
  if (!Own.empty())
    return Own.front();
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (const NamedDecl *Found =
            findMember(Base.getType()->getAsCXXRecordDecl(), Name))
      return Found;
  return nullptr;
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

static constexpr StringRef TrialMark = "__tt_trial";
static constexpr StringRef MadeUpMark = "__tt_made_up";
static constexpr StringRef FailureMark = "__tt_failed_trial";

static void mark(FunctionDecl *D, StringRef Mark) {
  D->addAttr(
      AnnotateAttr::CreateImplicit(D->getASTContext(), Mark, nullptr, 0));
}

static bool hasMark(const Decl *D, StringRef Mark) {
  return llvm::any_of(
      D->specific_attrs<AnnotateAttr>(),
      [&](const AnnotateAttr *Each) { return Each->getAnnotation() == Mark; });
}

void markTrial(FunctionDecl *D) { mark(D, TrialMark); }
void markMadeUp(FunctionDecl *D) { mark(D, MadeUpMark); }
void markFailedTrial(FunctionDecl *D) { mark(D, FailureMark); }
bool isFailedTrial(const FunctionDecl *D) { return hasMark(D, FailureMark); }

static bool liesInMarked(const FunctionDecl *D, StringRef Mark) {
  const auto *Outer =
      dyn_cast_or_null<FunctionDecl>(D->getParentFunctionOrMethod());
  return hasMark(D, Mark) || (Outer && liesInMarked(Outer, Mark));
}

bool isTrial(const FunctionDecl *D) { return liesInMarked(D, TrialMark); }

bool hasMadeUpArguments(const FunctionDecl *D) {
  return liesInMarked(D, MadeUpMark);
}

bool isTemplateArgument(QualType T) {
  return T->getAs<SubstTemplateTypeParmType>() != nullptr;
}

bool hasMadeUpValue(const Expr *E, bool InMadeUpFunction) {
  llvm::SmallPtrSet<const VarDecl *, 4> Seen;
  SmallVector<const Stmt *> Open{E};
  while (!Open.empty()) {
    const Stmt *Next = Open.pop_back_val();
    if (!Next)
      continue;
    if (const auto *Trait = dyn_cast<UnaryExprOrTypeTraitExpr>(Next)) {
      const QualType T = Trait->getTypeOfArgument().getNonReferenceType();
      if (hasMadeUpSize(T) || (InMadeUpFunction && isTemplateArgument(T)))
        return true;
    } else if (const auto *Argument =
                   dyn_cast<SubstNonTypeTemplateParmExpr>(Next);
               Argument && InMadeUpFunction) {
      // Each truth value and enumerator is one that a program may choose.
      if (!Argument->getType()->isBooleanType() &&
          !Argument->getType()->isEnumeralType())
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
  if (!hasMark(D, "__tt_stand_in"))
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
  const auto *Class = dyn_cast<RecordDecl>(Member->getDeclContext());
  if (!isNamed(Class, "__tt_members") && !isNamed(Class, "__tt_inherited"))
    return std::nullopt;
  return (int64_t{llvm::djbHash(Member->getName()) % (1U << 22)} + 1) *
         ir::StandInMemberStride;
}

} // namespace ttidy::frontend
