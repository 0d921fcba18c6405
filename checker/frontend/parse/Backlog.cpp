#include "checker/frontend/parse/Backlog.h"
#include "checker/frontend/lower/Names.h"
#include "checker/frontend/parse/Parse.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned EagerInstances = 2;

static bool isNeverLowered(const FunctionDecl *Function) {
  const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
  return Pattern &&
         !isUserCode(Function->getASTContext().getSourceManager(),
                     Pattern->getLocation()) &&
         isOpaqueLibraryCode(Function, plainName(Function));
}

void Backlog::HandleCXXImplicitFunctionInstantiation(FunctionDecl *Wanted) {
  // Clang tells us just after it has queued it.
  auto &Queue = Compiler.getSema().PendingInstantiations;
  const FunctionDecl *Pattern = Wanted->getTemplateInstantiationPattern();
  if (!Pattern || Queue.empty() || Queue.back().first != Wanted)
    return;
  const SourceManager &Sources = Compiler.getSourceManager();
  const SourceLocation Use = Queue.back().second;
  if (isNeverLowered(Wanted)) {
    Queue.pop_back();
    return;
  }
  // Only its use shows the user an error in a library's template.
  if (IsCleared || !isUserCode(Sources, Use) ||
      (isUserCode(Sources, Pattern->getLocation()) &&
       ++InstancesByPattern[Pattern] <= EagerInstances))
    return;
  Queue.pop_back();
  Waiting.emplace_back(Wanted, Use);
}

void Backlog::clear() {
  if (std::exchange(IsCleared, true))
    return;
  const llvm::TimeTraceScope Span("Clear the backlog");
  Sema &Semantics = Compiler.getSema();
  // Sema has closed the file's scope, where it declares builtins.
  const llvm::SaveAndRestore Reopened(Semantics.TUScope,
                                      Semantics.getCurScope());
  llvm::append_range(Semantics.PendingInstantiations, Waiting);
  do
    Semantics.PerformPendingInstantiations();
  while (Semantics.DefineUsedVTables());
}

} // namespace ttidy::frontend
