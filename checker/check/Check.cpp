#include "checker/check/Check.h"
#include "checker/check/Merging.h"
#include "checker/check/Schedule.h"

namespace ttidy {

llvm::Expected<CheckResult> check(llvm::ArrayRef<const ir::Module *> Modules,
                                  const CheckSettings &Settings,
                                  const RunCache &Earlier) {
  using namespace analysis;
  auto Chosen = prepare(Settings);
  if (!Chosen)
    return Chosen.takeError();
  auto [Found, Seen, Views] = explore(Modules, *Chosen, Settings.Jobs, Earlier);
  for (const ir::Module *Unit : Modules)
    llvm::append_range(Found, checkDeclarations(*Unit, *Chosen));

  llvm::sort(Found, [](auto &A, auto &B) { return A.Result < B.Result; });
  // The times of different runs don't compare.
  for (rules::Diagnostic &Each : Found)
    Each.Time = 0;
  dropRedundant(Found);
  llvm::sort(Views);
  CheckResult Result{{}, std::move(Seen), std::move(Views)};
  for (rules::Diagnostic &Each : Found)
    Result.Findings.push_back(std::move(Each.Result));
  return Result;
}

} // namespace ttidy
