#include "checker/frontend/lower/Lower.h"
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/StandIns.h"

using namespace clang;

namespace ttidy::frontend {

ModuleLowering::ModuleLowering(ASTContext &Context, const ErrorPlaces &Errors)
    : Context(Context), Types(Context), Source(Context, M, Errors),
      Mangler(ItaniumMangleContext::create(Context, Context.getDiagnostics())) {
}

void ModuleLowering::addRoots(const Decl *D) {
  if (!D || !Source.isUserCode(D->getLocation()) || !Searched.insert(D).second)
    return;
  auto AddAll = [this](const auto &Range) {
    for (const Decl *Inner : Range)
      addRoots(Inner);
  };
  if (const auto *Functions = dyn_cast<FunctionTemplateDecl>(D)) {
    AddAll(Functions->specializations());
  } else if (const auto *Classes = dyn_cast<ClassTemplateDecl>(D)) {
    AddAll(Classes->specializations());
  } else if (const auto *Variables = dyn_cast<VarTemplateDecl>(D)) {
    AddAll(Variables->specializations());
  } else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    addRoots(Friend->getFriendDecl());
  } else if (D->isTemplated()) {
    return;
  } else if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    bool IsWritten =
        !Function->isDefaulted() &&
        (!Function->isImplicit() || (Method && isLambdaCallOperator(Method)));
    if (IsWritten && Function->hasBody() && !Function->isConsteval() &&
        !isFailedTrial(Function))
      function(Function);
  } else if (const auto *Variable = dyn_cast<VarDecl>(D)) {
    if (Variable->hasGlobalStorage() &&
        Variable->hasDefinition() != VarDecl::DeclarationOnly)
      global(Variable);
  } else if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl, RecordDecl>(D)) {
    AddAll(cast<DeclContext>(D)->decls());
  }
}

ir::Module ModuleLowering::run() && {
  // Leaves what a precompiled header holds on the disk until it is used.
  for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    addRoots(D);
  while (!Pending.empty()) {
    auto [Index, Write] = std::move(Pending.front());
    Pending.pop_front();
    FunctionLowering Lowering(*this, Index);
    Write(Lowering);
    Lowering.finish();
  }
  return std::move(M);
}

ir::Module lower(ASTContext &Context, const ErrorPlaces &Errors) {
  return ModuleLowering(Context, Errors).run();
}

} // namespace ttidy::frontend
