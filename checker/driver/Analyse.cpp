#include "checker/driver/Analyse.h"
#include "checker/report/Incomplete.h"
#include "checker/report/RuleFilter.h"
#include "checker/report/Suppressions.h"
#include "rules/Check.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace ttidy::driver {

std::vector<StringRef> allCheckNames() {
  std::vector<StringRef> Names;
  for (const RuleInfo &Rule : allRules())
    Names.push_back(Rule.Name);
  Names.push_back(IncompleteRule);
  return Names;
}

static Error verifyGlobs(StringRef Option, const RuleFilter &Filter) {
  if (Error Reason = Filter.verify(allCheckNames()))
    return createStringError(Option + ": " + toString(std::move(Reason)));
  return Error::success();
}

Expected<std::vector<StringRef>> enabledChecks(const Request &Asked) {
  RuleFilter Filter(Asked.Checks);
  if (Error E = verifyGlobs("--checks", Filter))
    return E;
  std::vector<StringRef> Names;
  for (const RuleInfo &Rule : allRules())
    if (Filter.contains(Rule.Name, Rule.OnByDefault))
      Names.push_back(Rule.Name);
  if (Filter.contains(IncompleteRule, /*Default=*/true))
    Names.push_back(IncompleteRule);
  if (Names.empty())
    return createStringError("--checks: no rule is left enabled");
  return Names;
}

Expected<Program> loadProgram(const Request &Asked, const Plan &Work) {
  return buildProgram(Work, Asked.Jobs, frontend::compile);
}

/// Adds the findings that no comment suppresses, in their order.
static void addFindings(std::vector<Finding> Findings, const RuleFilter &Errors,
                        SourceCache &Sources, Report &Outcome) {
  sort(Findings);
  StringMap<Suppressions> CommentsByFile;
  for (Finding &F : Findings) {
    auto [Entry, IsNew] =
        CommentsByFile.try_emplace(F.Where.File, Sources.lines(F.Where.File));
    const Suppressions &Comments = Entry->second;
    if (IsNew)
      for (uint32_t Line : Comments.unpairedLines())
        Outcome.UnpairedSuppressions.push_back({F.Where.File, Line});
    bool IsError = Errors.contains(F.Rule);
    if (Comments.covers(F.Where.Line, F.Rule))
      ++Outcome.Suppressed;
    else
      Outcome.Findings.push_back({std::move(F), IsError});
  }
}

Expected<Report> analyse(const Request &Asked, const Plan &Work,
                         SourceCache &Sources) {
  Expected<std::vector<StringRef>> Enabled = enabledChecks(Asked);
  if (!Enabled)
    return Enabled.takeError();
  RuleFilter Errors(Asked.WarningsAsErrors);
  if (Error E = verifyGlobs("--warnings-as-errors", Errors))
    return E;

  Expected<Program> Loaded = loadProgram(Asked, Work);
  if (!Loaded)
    return Loaded.takeError();
  std::vector<const ir::Module *> Modules;
  append_range(Modules, make_pointer_range(Loaded->Modules));

  CheckSettings Settings;
  for (StringRef Name : *Enabled)
    if (Name != IncompleteRule)
      Settings.EnabledRules.emplace(Name);
  Settings.Options = Asked.CheckOptions;
  Settings.Jobs = hardware_concurrency(Asked.Jobs).compute_thread_count();
  Expected<CheckResult> Checked = check(Modules, Settings);
  if (!Checked)
    return Checked.takeError();

  Incompleteness Obstacles = describeObstacles(Modules);
  if (is_contained(*Enabled, IncompleteRule))
    append_range(Checked->Findings, Obstacles.Findings);

  Report Outcome;
  Outcome.Files = Modules.size();
  Outcome.Seen = std::move(Checked->Seen);
  Outcome.Missed = std::move(Obstacles.Missed);
  Outcome.Failures = std::move(Loaded->Failures);
  addFindings(std::move(Checked->Findings), Errors, Sources, Outcome);
  return Outcome;
}

} // namespace ttidy::driver
