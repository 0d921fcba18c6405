#include "checker/plugin/UnitAnalysis.h"
#include "checker/frontend/lower/Lower.h"
#include "checker/report/Incomplete.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/thread.h"

using namespace llvm;

namespace ttidy::plugin {

/// clang-tidy has no summary in which to say this.
static std::optional<Finding> describeGaps(const Coverage &Seen) {
  std::vector<Note> Gaps = Seen.Limits;
  append_range(Gaps, Seen.UntracedFetches);
  if (Gaps.empty())
    return std::nullopt;
  Place Where = Gaps.front().Where;
  Gaps.push_back({Where, "to follow calls into other files, run texture-tidy"});
  std::string Message =
      Seen.UntracedFetches.empty()
          ? "the analysis of this file stopped at a limit"
          : formatv(
                "{0} of {1} texture fetches were not traced to their memory",
                Seen.UntracedFetches.size(), Seen.Fetches)
                .str();
  return Finding{Where, IncompleteRule.str(), Message, "", std::move(Gaps)};
}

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
  if (std::optional<Finding> Gaps = describeGaps(Result->Seen))
    Result->Findings.push_back(std::move(*Gaps));
  std::vector<ReportedFinding> Findings;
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
