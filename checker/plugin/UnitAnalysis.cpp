#include "checker/plugin/UnitAnalysis.h"
#include "checker/frontend/lower/Lower.h"
#include "checker/report/Incomplete.h"
#include "llvm/Support/thread.h"

using namespace llvm;

namespace ttidy::plugin {

static Expected<std::vector<ReportedFinding>>
analyse(clang::ASTContext &Context, const UnitFacts &Facts,
        const CheckSettings &Settings) {
  ir::Module Unit = frontend::lower(Context, /*Errors=*/{});
  Unit.Path = Facts.MainFile;
  Unit.PerThreadDefaultStream = Facts.PerThreadDefaultStream;
  // A check isn't told where the errors are, so any function may have lost a
  // statement to one.
  for (ir::Function &Each : Unit.Functions)
    Each.HasErrors |= Facts.HasErrors;

  Expected<CheckResult> Result = check({&Unit}, Settings);
  if (!Result)
    return Result.takeError();
  std::vector<ReportedFinding> Findings =
      describeIncomplete({&Unit}, Result->Seen);
  for (Finding &F : Result->Findings)
    Findings.push_back({std::move(F)});
  return Findings;
}

Expected<std::vector<ReportedFinding>>
analyseUnit(clang::ASTContext &Context, const UnitFacts &Facts,
            const CheckSettings &Settings) {
  // Real code nests deeper than clang-tidy's own stack allows.
  constexpr std::optional<unsigned> StackBytes = 256U << 20;
  std::optional<Expected<std::vector<ReportedFinding>>> Result;
  llvm::thread(StackBytes, [&] {
    Result.emplace(analyse(Context, Facts, Settings));
  }).join();
  return std::move(*Result);
}

} // namespace ttidy::plugin
