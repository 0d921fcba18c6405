// The module's functions, as seen from outside.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/Names.h"
#include "checker/frontend/lower/StandIns.h"
#include "checker/ir/Symbols.h"

using namespace clang;

namespace ttidy::frontend {

static ir::Linkage linkageOf(const FunctionDecl *D) {
  if (!D->isExternallyVisible() || isLambdaMethod(D) || isTrial(D) ||
      (isa<CXXMethodDecl>(D) && D->getParentFunctionOrMethod()))
    return ir::Linkage::Internal;
  return D->isInlined() || D->isTemplateInstantiation() ? ir::Linkage::Inline
                                                        : ir::Linkage::External;
}

static GlobalDecl globalDecl(const FunctionDecl *D, ObjectRole Role) {
  bool IsBase = Role == ObjectRole::Base;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
    return {Constructor, IsBase ? Ctor_Base : Ctor_Complete};
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(D))
    return {Destructor, IsBase ? Dtor_Base : Dtor_Complete};
  if (D->hasAttr<CUDAGlobalAttr>())
    return {D, KernelReferenceKind::Kernel};
  return D;
}

static bool isRestrict(const FunctionDecl *D, unsigned Index) {
  auto OnAnyDeclaration = [&](const FunctionDecl *Function) {
    return Function &&
           llvm::any_of(Function->redecls(), [&](const FunctionDecl *Other) {
             return Other->getNumParams() == D->getNumParams() &&
                    Other->getParamDecl(Index)->getType().isRestrictQualified();
           });
  };
  return OnAnyDeclaration(D) ||
         OnAnyDeclaration(D->getTemplateInstantiationPattern());
}

static StringRef libraryName(StringRef Builtin) {
  Builtin.consume_front("__builtin_");
  if (Builtin == "operator_new")
    return "operator new";
  return Builtin == "operator_delete" ? "operator delete" : Builtin;
}

static bool mentionsStandIn(QualType T) {
  T = T.getNonReferenceType();
  while (T->isPointerType() || T->isArrayType())
    T = QualType(T->getPointeeOrArrayElementType(), 0);
  const auto *Instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      T->getAsCXXRecordDecl());
  return isStandIn(T) || (T->isIntegerType() && hasMadeUpSize(T)) ||
         (Instance && llvm::any_of(Instance->getTemplateArgs().asArray(),
                                   [](const TemplateArgument &Each) {
                                     return Each.getKind() ==
                                                TemplateArgument::Type &&
                                            mentionsStandIn(Each.getAsType());
                                   }));
}

static bool hasGuessedSignature(const FunctionDecl *D) {
  return D->getASTContext().getLangOpts().CPlusPlus && !D->isExternC() &&
         llvm::any_of(D->parameters(), [](const ParmVarDecl *Each) {
           return Each->isInvalidDecl() || mentionsStandIn(Each->getType());
         });
}

bool ModuleLowering::isSystem(const FunctionDecl *D) const {
  if (D->hasBody()) {
    // An explicit instantiation moves the location into the user's file.
    const FunctionDecl *Pattern = D->getTemplateInstantiationPattern();
    return !Source.isUserCode((Pattern ? Pattern : D)->getLocation());
  }
  return D->getBuiltinID() != 0 ||
         llvm::any_of(D->redecls(), [&](const FunctionDecl *Other) {
           return !Source.isUserCode(Other->getLocation());
         });
}

ir::Function ModuleLowering::describe(const FunctionDecl *D, ObjectRole Role) {
  ir::Function F;
  F.Name = plainName(D);
  if (D->getBuiltinID() != 0 && F.Name.starts_with("__builtin_"))
    F.Symbol = F.Name = libraryName(F.Name).str();
  else
    F.Symbol = symbolName(*Mangler, globalDecl(D, Role));
  F.Link = linkageOf(D);
  F.IsSystem = isSystem(D);
  if (!F.IsSystem && !D->isMain() && hasGuessedSignature(D))
    F.Symbol += ir::GuessedSignature;
  F.IsStandIn = mayDoAnything(D);
  // A builtin is declared where it is first used.
  if (!D->isImplicit() || isa<CXXMethodDecl>(D))
    F.Loc = Source.locate(D->getLocation());
  F.Result = Types.lower(D->getReturnType());
  auto ClassOf = [&](QualType T) {
    return F.IsSystem ? ir::Lineage() : lineage(T);
  };
  if (F.Result.Kind == ir::TypeKind::Aggregate)
    F.Parameters.push_back(
        {.Ty = Types.pointer(), .Class = ClassOf(D->getReturnType())});
  else
    F.ResultClass = ClassOf(D->getReturnType());
  if (const auto *Method = dyn_cast<CXXMethodDecl>(D);
      Method && Method->isImplicitObjectMemberFunction()) {
    F.Parameters.push_back(
        {.Ty = Types.pointer(),
         .Class = ClassOf(Method->getFunctionObjectParameterType())});
    PrintingPolicy Policy = Context.getPrintingPolicy();
    Policy.SuppressTagKeyword = true;
    F.Class = QualType(Context.getCanonicalTagType(Method->getParent()))
                  .getAsString(Policy);
  }
  for (auto [Index, Parameter] : llvm::enumerate(D->parameters()))
    F.Parameters.push_back({Types.lower(Parameter->getType()),
                            isRestrict(D, Index),
                            ClassOf(Parameter->getType())});
  const FunctionDecl *Latest = D->getMostRecentDecl();
  F.IsKernel = Latest->hasAttr<CUDAGlobalAttr>();
  F.IsDeviceOnly =
      Latest->hasAttr<CUDADeviceAttr>() && !Latest->hasAttr<CUDAHostAttr>();
  F.IsConstructor = isa<CXXConstructorDecl>(D);
  F.IsDestructor = isa<CXXDestructorDecl>(D);
  F.IsPrivate = D->getAccess() == AS_private || D->getAccess() == AS_protected;
  F.HasErrors = D->isInvalidDecl() ||
                (!D->hasBody() && Source.losesCode(D->getSourceRange()));
  return F;
}

ir::Operand ModuleLowering::addFunction(ir::Function F, BodyWriter Write) {
  uint32_t Index = M.Functions.size();
  F.HasBody = static_cast<bool>(Write);
  M.Functions.push_back(std::move(F));
  if (Write)
    Pending.emplace_back(Index, std::move(Write));
  return {ir::OperandKind::Function, Index};
}

ir::Operand ModuleLowering::function(const FunctionDecl *D, ObjectRole Role) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  if (!Method || !hasLayout(Method->getParent()) ||
      Method->getParent()->getNumVBases() == 0)
    Role = ObjectRole::Complete;
  std::pair<const Decl *, ObjectRole> Key(D->getCanonicalDecl(), Role);
  if (auto It = Functions.find(Key); It != Functions.end())
    return It->second;

  const FunctionDecl *Definition = nullptr;
  bool HasBody = D->getBody(Definition) != nullptr;
  D = HasBody ? Definition : D->getCanonicalDecl();
  ir::Function F = describe(D, Role);
  BodyWriter Write;
  if (Method && Method->isLambdaStaticInvoker())
    Write = [Method](FunctionLowering &L) { L.writeLambdaInvoker(Method); };
  else if (HasBody && !D->isTemplated() &&
           (!F.IsSystem || !isOpaqueLibraryCode(D, F.Name)))
    Write = [D, Role](FunctionLowering &L) { L.writeFunction(D, Role); };
  return Functions[Key] = addFunction(std::move(F), std::move(Write));
}

ir::Operand ModuleLowering::systemFunction(StringRef Name, ir::Type Result,
                                           ArrayRef<ir::Argument> Passed) {
  auto [It, IsNew] = Builtins.try_emplace(Name);
  if (!IsNew)
    return It->second;
  ir::Function F{.Symbol = Name.str(),
                 .Name = Name.str(),
                 .Result = Result,
                 .IsSystem = true};
  for (const ir::Argument &Each : Passed)
    F.Parameters.push_back({Each.Ty});
  return It->second = addFunction(std::move(F), nullptr);
}

ir::Operand ModuleLowering::thunk(const CXXMethodDecl *Method, const Twine &Tag,
                                  BodyWriter Write) {
  ir::Function F = describe(Method, ObjectRole::Complete);
  F.Symbol += Tag.str();
  F.Name += Tag.str();
  F.Link = ir::Linkage::Internal;
  F.IsDestructor = false;
  return addFunction(std::move(F), std::move(Write));
}

} // namespace ttidy::frontend
