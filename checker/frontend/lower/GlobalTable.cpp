// The module's variables and string literals.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/Names.h"

using namespace clang;

namespace ttidy::frontend {

/// Clang marks constexpr variables as constant memory by itself.
template <typename Attribute> static bool hasWritten(const VarDecl *D) {
  const auto *Found = D->getMostRecentDecl()->getAttr<Attribute>();
  return Found && !Found->isImplicit();
}

/// Clang knows `managed` for HIP only, so in CUDA it is an annotation.
static bool isManaged(const VarDecl *D) {
  return D->hasAttr<HIPManagedAttr>() ||
         llvm::any_of(D->specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Note) {
                        return Note->getAnnotation().contains("managed");
                      });
}

/// Clang rejects a shared variable with a constructor, so a repair spells its
/// attribute as an annotation.
static bool isShared(const VarDecl *D) {
  return hasWritten<CUDASharedAttr>(D) ||
         llvm::any_of(D->specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Note) {
                        return Note->getAnnotation() == "__tt_shared";
                      });
}

static ir::Storage storageOf(const VarDecl *D) {
  if (auto Space = referenceStorage(D->getType()))
    return *Space;
  if (isShared(D))
    return ir::Storage::Shared;
  if (isManaged(D))
    return ir::Storage::Managed;
  if (hasWritten<CUDAConstantAttr>(D))
    return ir::Storage::Constant;
  const auto *Owner = dyn_cast<FunctionDecl>(D->getDeclContext());
  bool InDeviceCode =
      Owner && !Owner->hasAttr<CUDAHostAttr>() &&
      (Owner->hasAttr<CUDADeviceAttr>() || Owner->hasAttr<CUDAGlobalAttr>());
  return InDeviceCode || hasWritten<CUDADeviceAttr>(D) ? ir::Storage::Device
                                                       : ir::Storage::Host;
}

static ir::Linkage linkageOf(const VarDecl *D) {
  if (!D->isExternallyVisible())
    return ir::Linkage::Internal;
  bool IsDefinedInClass =
      D->isStaticDataMember() && D->getFirstDecl()->hasInit();
  return D->isInline() || D->isStaticLocal() || IsDefinedInClass ||
                 isTemplateInstantiation(D->getTemplateSpecializationKind())
             ? ir::Linkage::Inline
             : ir::Linkage::External;
}

/// The read mode is the third argument of `texture`.
static bool readsNormalized(QualType T) {
  const auto *Texture = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
  if (!Texture || Texture->getTemplateArgs().size() < 3)
    return false;
  const TemplateArgument &Mode = Texture->getTemplateArgs()[2];
  return Mode.getKind() == TemplateArgument::Integral &&
         Mode.getAsIntegral() == 1;
}

static bool isReadOnly(const VarDecl *D) {
  QualType Element = D->getASTContext().getBaseElementType(D->getType());
  const CXXRecordDecl *Class = Element->getAsCXXRecordDecl();
  return Element->isReferenceType() ||
         (Element.isConstQualified() &&
          (!hasLayout(Class) || !Class->hasMutableFields()));
}

/// The initialiser, unless zeroed memory is all that it leaves.
static const Expr *effectiveInitializer(const VarDecl *D) {
  const Expr *Init = D->getAnyInitializer();
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init);
  if ((Construct && Construct->getConstructor()->isTrivial() &&
       Construct->getNumArgs() == 0) ||
      isShared(D))
    return nullptr;
  return Init;
}

static bool isInitializedWhenReached(const VarDecl *D) {
  const Expr *Init = effectiveInitializer(D);
  if (!Init || !D->isStaticLocal() || referenceStorage(D->getType()))
    return false;
  return Init->containsErrors() ||
         (D->getASTContext().getLangOpts().CPlusPlus &&
          !D->hasConstantInitialization());
}

ir::Operand ModuleLowering::addGlobal(ir::Global G) {
  M.Globals.push_back(std::move(G));
  return {ir::OperandKind::Global, static_cast<uint32_t>(M.Globals.size() - 1)};
}

void ModuleLowering::addInitializer(ir::Operand Global, BodyWriter Write) {
  ir::Global &G = M.Globals[Global.Index];
  G.Initializer = addFunction({.Symbol = G.Symbol + ".init",
                               .Name = G.Name + ".init",
                               .Link = ir::Linkage::Internal,
                               .Loc = G.Loc,
                               .IsSystem = G.IsSystem},
                              std::move(Write))
                      .Index;
}

ir::Operand ModuleLowering::global(const VarDecl *D) {
  const VarDecl *Key = D->getCanonicalDecl();
  if (auto It = Globals.find(Key); It != Globals.end())
    return It->second;
  const VarDecl *Definition = D->getDefinition();
  for (const VarDecl *Other : D->redecls())
    if (!Definition && Other->isThisDeclarationADefinition())
      Definition = Other;
  D = Definition ? Definition : D->getMostRecentDecl();

  const Expr *Init = effectiveInitializer(D);
  bool IsGuarded = isInitializedWhenReached(D);
  ir::Global G{.Symbol = symbolName(*Mangler, D),
               .Name = plainName(D),
               .Link = linkageOf(D),
               .Loc = Source.locate(D->getLocation()),
               .Ty = Types.lower(D->getType()),
               .Space = storageOf(D),
               .IsDefined = Definition || Init,
               .IsConst = isReadOnly(D) && !IsGuarded,
               .IsSystem = !Source.isUserCode(D->getLocation())};
  G.ReadsNormalized =
      G.Space == ir::Storage::TextureReference && readsNormalized(D->getType());
  ir::Operand Address = Globals[Key] = addGlobal(std::move(G));
  if (Init && !IsGuarded)
    addInitializer(Address, [=](FunctionLowering &L) {
      L.writeInitializer(Address, D, Init);
    });
  return Address;
}

std::optional<ir::Operand> ModuleLowering::guard(const VarDecl *D) {
  uint32_t Index = global(D).Index;
  if (!isInitializedWhenReached(D))
    return std::nullopt;
  auto [It, IsNew] = Guards.try_emplace(D);
  if (IsNew) {
    const ir::Global &G = M.Globals[Index];
    It->second = addGlobal({.Symbol = G.Symbol + ".guard",
                            .Name = G.Name + ".guard",
                            .Link = G.Link,
                            .Loc = G.Loc,
                            .Ty = BoolType,
                            .Space = G.Space,
                            .IsDefined = true,
                            .IsSystem = G.IsSystem});
  }
  return It->second;
}

ir::Operand ModuleLowering::unnamedGlobal(ir::Type Ty) {
  std::string Name = "." + std::to_string(M.Globals.size());
  return addGlobal({.Symbol = Name,
                    .Name = Name,
                    .Link = ir::Linkage::Internal,
                    .Ty = Ty,
                    .IsDefined = true});
}

ir::Operand ModuleLowering::stringLiteral(const StringLiteral *Literal) {
  unsigned Width = Literal->getCharByteWidth();
  auto [It, IsNew] =
      Literals.try_emplace((Twine(Width) + Literal->getBytes()).str());
  if (IsNew) {
    ir::Type Ty = Types.lower(Literal->getType());
    Ty.Size = Literal->getByteLength() + Width;
    It->second = unnamedGlobal(Ty);
    M.Globals.back().IsConst = true;
    M.Globals.back().Text = Literal->getBytes();
  }
  return It->second;
}

ir::Operand ModuleLowering::builtinVariable(StringRef Name) {
  auto [It, IsNew] = Builtins.try_emplace(Name);
  if (IsNew)
    It->second = addGlobal(
        {.Symbol = Name.str(),
         .Name = Name.str(),
         .Ty = {ir::TypeKind::Aggregate, ir::TypeKind::Unsigned, 4, 12},
         .Space = ir::Storage::Device,
         .IsConst = true,
         .IsSystem = true});
  return It->second;
}

} // namespace ttidy::frontend
