#include "checker/frontend/parse/Inventory.h"
#include "checker/frontend/lower/Names.h"
#include "checker/frontend/lower/StandIns.h"
#include "clang/Basic/DiagnosticSema.h"

namespace ttidy::frontend {

using namespace clang;

namespace {

class Walker {
public:
  explicit Walker(const ParsedUnit &Unit) : Unit(Unit) {
    for (const CompileError &Error : Unit.Errors)
      Faulty.insert(Error.Loc);
  }

  void visit(const Decl *D) {
    if (!D || !isUserCode(Unit.sources(), D->getLocation()) ||
        !Seen.insert(D).second)
      return;
    if (const auto *Named = dyn_cast<NamedDecl>(D);
        Named && Named->getIdentifier() && isMeant(Named))
      Found.Declared.insert(Named->getName());
    if (const TemplateParameterList *List = D->getDescribedTemplateParams())
      visitAll(*List);
    if (const auto *Template = dyn_cast<TemplateDecl>(D))
      visit(Template->getTemplatedDecl());
    if (const auto *Functions = dyn_cast<FunctionTemplateDecl>(D))
      visitAll(Functions->specializations());
    if (const auto *Classes = dyn_cast<ClassTemplateDecl>(D))
      visitAll(Classes->specializations());
    if (const auto *Scope = dyn_cast<DeclContext>(D))
      visitAll(Scope->decls());
    if (const auto *Function = dyn_cast<FunctionDecl>(D);
        Function && !Function->isTemplated() &&
        Function->doesThisDeclarationHaveABody() && !isFailedTrial(Function))
      findSites(Function);
  }

  template <typename Range> void visitAll(const Range &Declarations) {
    for (const Decl *Each : Declarations)
      visit(Each);
  }

  Inventory Found;

private:
  /// Clang reads a missing macro in `class API S`, `int CALL f()` and
  /// `TEST(a) {` as the name of a class, a variable and a function.
  bool isMeant(const NamedDecl *D) const {
    if (isa<TemplateTypeParmDecl, NonTypeTemplateParmDecl,
            TemplateTemplateParmDecl, NamespaceDecl, ClassTemplateDecl>(D))
      return true;
    if (D->isInvalidDecl() || D->isImplicit() || isa<TemplateDecl>(D) ||
        Faulty.contains(D->getLocation()))
      return false;
    if (const auto *Tag = dyn_cast<TagDecl>(D))
      return Tag->isCompleteDefinition() || Tag->isFreeStanding();
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      return Function->doesThisDeclarationHaveABody() || D->isReferenced();
    return isa<EnumConstantDecl>(D) || D->isReferenced() ||
           (isa<TypedefNameDecl>(D) &&
            !source::isName(source::firstWord(
                nameAt(Unit.sources(), D->getLocation()).After.ltrim())));
  }

  void findSites(const FunctionDecl *Function) {
    auto Add = [&](SourceLocation Loc) {
      Found.Sites.insert(placeOf(Unit.sources(), Loc));
    };
    if (Function->hasAttr<CUDAGlobalAttr>() && !Function->isInvalidDecl())
      Add(Function->getLocation());
    for (SmallVector<const Stmt *> Open{Function->getBody()}; !Open.empty();) {
      const Stmt *Next = Open.pop_back_val();
      if (!Next)
        continue;
      const auto *Call = dyn_cast<CallExpr>(Next);
      const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
      if (isa<CUDAKernelCallExpr>(Next) ||
          (Callee && Callee->getIdentifier() &&
           source::isTextureAccess(Callee->getName())))
        Add(Next->getBeginLoc());
      llvm::append_range(Open, Next->children());
    }
  }

  const ParsedUnit &Unit;
  llvm::DenseSet<SourceLocation> Faulty;
  llvm::DenseSet<const Decl *> Seen;
};

} // namespace

Inventory takeInventory(const ParsedUnit &Unit) {
  Walker Tree(Unit);
  Tree.visitAll(Unit.context().getTranslationUnitDecl()->noload_decls());
  return std::move(Tree.Found);
}

static void addClass(const TagDecl *Class, CompileError &Error);

static void addType(QualType T, CompileError &Error) {
  if (T.isNull())
    return;
  const Type *Core = T.getNonReferenceType().getTypePtr();
  while (Core->isPointerType() || Core->isArrayType())
    Core = Core->getPointeeOrArrayElementType();
  if (const TagDecl *Class = Core->getAsTagDecl())
    addClass(Class, Error);
  else if (Core->isSpecificBuiltinType(BuiltinType::Int))
    Error.Types.emplace_back("int");
}

static void addClass(const TagDecl *Class, CompileError &Error) {
  // Expression templates nest without bound.
  constexpr size_t MaxTypes = 32;
  if (Error.Types.size() >= MaxTypes)
    return;
  Error.Types.push_back(plainName(Class));
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class))
    for (const TemplateArgument &Each : Instance->getTemplateArgs().asArray())
      if (Each.getKind() == TemplateArgument::Type &&
          Each.getAsType()->isRecordType())
        addType(Each.getAsType(), Error);
}

/// The name of a class that was made up for an undeclared type; else empty.
static std::string standInName(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return isStandIn(T) && !isa<ClassTemplateSpecializationDecl>(Class) &&
                 !Class->getName().starts_with("__tt_")
             ? Class->getNameAsString()
             : "";
}

SameType wantedBy(const Diagnostic &Info) {
  const bool IsAlias = Info.getID() == diag::err_redefinition_different_typedef;
  if (!IsAlias &&
      !llvm::is_contained({diag::note_ovl_candidate_bad_conv,
                           diag::err_init_conversion_failed,
                           diag::err_typecheck_convert_incompatible},
                          Info.getID()))
    return {};
  SmallVector<QualType, 2> Pair;
  for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index)
    if (Info.getArgKind(Index) == DiagnosticsEngine::ak_qualtype)
      Pair.push_back(QualType::getFromOpaquePtr(
          llvm::bit_cast<void *>(Info.getRawArg(Index))));
  auto IsIndirect = [](QualType T) {
    return !T.isNull() && (T->isPointerType() || T->isArrayType());
  };
  // A value converts in many ways, and a pointer only to its own type.
  if (Pair.size() < 2 || !(IsAlias || llvm::all_of(Pair, IsIndirect)))
    return {};
  while (llvm::all_of(Pair, IsIndirect))
    for (QualType &Each : Pair)
      Each = QualType(Each->getPointeeOrArrayElementType(), 0);
  std::string First = standInName(Pair[0]);
  std::string Second = standInName(Pair[1]);
  // Stand-ins are declared in the order of their names.
  if (First < Second) {
    std::swap(First, Second);
    std::swap(Pair[0], Pair[1]);
  }
  if (Second.empty() && Pair[1]->isBuiltinType() && Pair[1]->isArithmeticType())
    Second = Pair[1].getCanonicalType().getUnqualifiedType().getAsString();
  else if (!IsAlias)
    return {};
  return First.empty() || Second.empty() ? SameType() : SameType{First, Second};
}

void readArguments(const Diagnostic &Info, CompileError &Error) {
  for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index) {
    auto Raw = [&] { return llvm::bit_cast<void *>(Info.getRawArg(Index)); };
    std::string Name;
    switch (Info.getArgKind(Index)) {
    case DiagnosticsEngine::ak_identifierinfo:
      if (const IdentifierInfo *Word = Info.getArgIdentifier(Index))
        Name = Word->getName();
      break;
    case DiagnosticsEngine::ak_declarationname:
      Name = DeclarationName::getFromOpaquePtr(Raw()).getAsString();
      break;
    case DiagnosticsEngine::ak_nameddecl:
      Name = static_cast<const NamedDecl *>(Raw())->getNameAsString();
      break;
    case DiagnosticsEngine::ak_qualtype:
      addType(QualType::getFromOpaquePtr(Raw()), Error);
      break;
    case DiagnosticsEngine::ak_declcontext:
      Error.Scope = static_cast<const DeclContext *>(Raw());
      if (const auto *Class = dyn_cast<TagDecl>(Error.Scope))
        addClass(Class, Error);
      break;
    default:
      break;
    }
    if (Error.Name.empty())
      Error.Name = std::move(Name);
  }
}

} // namespace ttidy::frontend
