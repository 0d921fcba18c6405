#include "checker/driver/Analyse.h"
#include "checker/base/Archive.h"
#include "checker/base/Display.h"
#include "checker/base/Overlay.h"
#include "checker/check/Check.h"
#include "checker/driver/BuildId.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/driver/scan/Selection.h"
#include "checker/driver/workers/Checking.h"
#include "checker/edit/migrate/Migration.h"
#include "checker/frontend/Frontend.h"
#include "checker/report/Incomplete.h"
#include "checker/report/Repeats.h"
#include "checker/report/filters/MacroDefinitions.h"
#include "checker/report/filters/RuleFilter.h"
#include "checker/report/filters/Suppressions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace ttidy::driver {

/// The analysis has a budget of steps for each entry point, and a file may hold
/// many, so its limit on time is only a last resort.
constexpr uint64_t AnalysisTimeFactor = 5;

std::vector<StringRef> allCheckNames() {
  std::vector<StringRef> Names;
  for (const RuleInfo &Rule : allRules())
    Names.push_back(Rule.Name);
  Names.push_back(IncompleteRule);
  return Names;
}

Expected<std::vector<StringRef>> enabledChecks(const Request &Asked) {
  RuleFilter Filter(Asked.Checks);
  if (Error E = Filter.verify(allCheckNames()))
    return createStringError("--checks: " + toString(std::move(E)));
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

static Error begin(const Request &Asked, Session &Run) {
  Run.Jobs = hardware_concurrency(Asked.Jobs).compute_thread_count();
  if (Error E = Limits::fromEnvironment().moveInto(Run.Allowed))
    return E;
  Run.Display.WritesLog = Asked.LogsProgress;
  if (!Asked.UsesCache)
    return Error::success();
  if (!Asked.CacheDirectory.empty())
    return Cache::open(
               normalizePath(Asked.CacheDirectory, Asked.WorkingDirectory))
        .moveInto(Run.Results);
  // Who didn't ask for a cache isn't told that there can be none.
  if (SmallString<128> Folder;
      sys::path::cache_directory(Folder) && sys::path::is_absolute(Folder))
    consumeError(
        Cache::open((Folder + "/texture-tidy").str()).moveInto(Run.Results));
  return Error::success();
}

/// A cache that can't be written costs time, but changes no result.
static void finish(const Request &Asked, Session &Run) {
  Run.Display.clear();
  if (!Run.CacheTrouble.empty() && !Asked.CacheDirectory.empty() &&
      Asked.NamesCacheTrouble)
    errs() << "texture-tidy: " << printable(Run.CacheTrouble) << '\n';
  if (Run.CacheTrouble.empty() && Run.HasStored)
    Run.Results.prune();
}

static PackedProgram parse(const Plan &Work, Session &Run) {
  const TimeTraceScope Span("Read files");
  std::string Identity = frontendId();
  // Clang adds these to the include path.
  for (StringRef Variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Identity += encode(sys::Process::GetEnv(Variable).value_or(""));
  const Cache Preambles = Run.Results.part("preambles", Identity);
  auto Compile = [&](const frontend::CompileJob &Job,
                     std::vector<source::Observation> *Observations) {
    if (!Observations)
      return frontend::compile(Job, Preambles);
    source::ObservationLog Log;
    Expected<ir::Module> Result = frontend::compile(Job, Preambles);
    *Observations = Log.observations();
    return Result;
  };
  return buildProgram(Work, {Compile, source::stillHolds, Identity}, Run);
}

Expected<Program> loadProgram(const Request &Asked, const Plan &Work) {
  Session Run;
  if (Error E = begin(Asked, Run))
    return E;
  PackedProgram Code = parse(Work, Run);
  finish(Asked, Run);
  Program Result{{}, std::move(Code.Failures)};
  for (const PackedModule &Each : Code.Modules)
    Result.Modules.push_back(Each.unpack());
  return Result;
}

/// The user's files in the first unit that has File.
static std::vector<StringRef>
filesBeside(StringRef File, ArrayRef<const ir::Module *> Modules) {
  std::vector<StringRef> Files;
  for (const ir::Module *Unit : Modules) {
    if (none_of(Unit->Files, [&](const ir::File &F) { return F.Path == File; }))
      continue;
    for (const ir::File &Each : Unit->Files)
      if (!Each.IsSystem)
        Files.emplace_back(Each.Path);
    break;
  }
  return Files;
}

/// Which definition is active isn't known here, so all must be silenced.
static bool isSilencedInMacro(const Finding &F,
                              ArrayRef<const ir::Module *> Modules,
                              SourceCache &Sources) {
  const std::vector<MacroDefinition> Definitions =
      findDefinitions(F.Where, filesBeside(F.Where.File, Modules), Sources);
  return !Definitions.empty() &&
         all_of(Definitions, [&](const MacroDefinition &Macro) {
           const Suppressions Comments(Sources.lines(Macro.File));
           return any_of(
               seq_inclusive(Macro.FirstLine, Macro.LastLine),
               [&](uint32_t Line) { return Comments.covers(Line, F.Rule); });
         });
}

/// Adds the findings that no comment suppresses, in their order.
static void addFindings(std::vector<ReportedFinding> Findings,
                        ArrayRef<const ir::Module *> Modules,
                        const RuleFilter &Errors, SourceCache &Sources,
                        Report &Outcome) {
  sort(Findings);
  StringMap<Suppressions> CommentsByFile;
  for (ReportedFinding &F : Findings) {
    auto [Entry, IsNew] =
        CommentsByFile.try_emplace(F.Where.File, Sources.lines(F.Where.File));
    const Suppressions &Comments = Entry->second;
    if (IsNew)
      for (uint32_t Line : Comments.unpairedLines())
        Outcome.UnpairedSuppressions.push_back({F.Where.File, Line});
    F.IsError = Errors.promotes(F);
    if (Comments.covers(F.Where.Line, F.Rule) ||
        isSilencedInMacro(F, Modules, Sources))
      ++Outcome.Suppressed;
    else
      Outcome.Findings.push_back(std::move(F));
  }
}

Expected<Report> analyse(const Request &Asked, const Plan &Work,
                         SourceCache &Sources) {
  Expected<std::vector<StringRef>> Enabled = enabledChecks(Asked);
  if (!Enabled)
    return Enabled.takeError();
  RuleFilter Errors(Asked.WarningsAsErrors);
  if (Error E = Errors.verifyAsErrors(allCheckNames()))
    return createStringError("--warnings-as-errors: " + toString(std::move(E)));

  Session Run;
  if (Error E = begin(Asked, Run))
    return E;
  const Plan Chosen =
      Asked.TakesAllFiles ? Work : Selector(Work).textured(Asked);
  PackedProgram Code = parse(Chosen, Run);

  CheckSettings Settings;
  for (StringRef Name : *Enabled)
    if (Name != IncompleteRule)
      Settings.EnabledRules.emplace(Name);
  Settings.Options = Asked.CheckOptions;
  Settings.DumpsEvents = Asked.DumpsEvents;
  // Before the number of threads is set, which changes no result.
  std::string Identity = Asked.DumpsEvents ? "" : engineId() + encode(Settings);
  Settings.Jobs = analysisThreads(Run);
  auto Check = [&](ArrayRef<const ir::Module *> Modules) {
    const TimeTraceScope Span("Analyse");
    RunCache Earlier{
        Run.Results.part("runs", Identity + TrialText::identity())};
    if (!TrialText::identity().empty())
      Earlier.Saved = Run.Results.part("runs", Identity);
    else
      Earlier.KeepsUnused = Work.IsPart;
    for (const ir::Module *Unit : Modules)
      Earlier.Digests.push_back(
          digest(find_if(Code.Modules, [&](const PackedModule &Each) {
                   return Each.Outline.Path == Unit->Path;
                 })->Bytes));
    return check(Modules, Settings, Earlier);
  };
  Run.Allowed.Seconds *= AnalysisTimeFactor;
  Expected<CheckResult> Checked = checkProgram(Code, {Check, Identity}, Run);
  finish(Asked, Run);
  if (!Checked)
    return Checked.takeError();

  std::vector<const ir::Module *> Modules;
  Modules.reserve(Code.Modules.size());
  for (const PackedModule &Each : Code.Modules)
    Modules.push_back(&Each.Outline);
  Report Outcome;
  Outcome.Files = Modules.size();
  Outcome.UntexturedFiles = Work.Sources.size() - Chosen.Sources.size();
  Outcome.Seen = std::move(Checked->Seen);
  Outcome.Views = std::move(Checked->Views);
  Outcome.Missed = listGaps(Modules);
  for (const ir::Module *Unit : Modules)
    for (const ir::File &Each : Unit->Files)
      if (Each.TextHash)
        Outcome.TextHashes[Each.Path].insert(Each.TextHash);
  Outcome.Times = std::move(Code.Times);
  Outcome.Failures = std::move(Code.Failures);
  std::vector<ReportedFinding> Findings =
      describeIncomplete(Modules, Outcome.Seen);
  if (!is_contained(*Enabled, IncompleteRule)) {
    mergeRepeats(Findings);
    for (const Finding &F : std::exchange(Findings, {}))
      Outcome.Unwarned.push_back({F.Where, F.Message});
  }
  if (is_contained(*Enabled, migrate::Rule))
    append_range(Checked->Findings,
                 migrate::findUnparsedReferences(searchPathsOf(Work),
                                                 Checked->Findings, Sources));
  for (Finding &F : Checked->Findings)
    Findings.push_back({std::move(F)});
  addFindings(std::move(Findings), Modules, Errors, Sources, Outcome);
  return Outcome;
}

} // namespace ttidy::driver
