#include "checker/tool/CheckFiles.h"
#include "checker/base/Display.h"
#include "checker/base/TimeTrace.h"
#include "checker/config/LineFilterOption.h"
#include "checker/driver/Analyse.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/report/Identity.h"
#include "checker/report/Repeats.h"
#include "checker/report/filters/Absence.h"
#include "checker/report/filters/RuleFilter.h"
#include "checker/report/runs/JoinedRuns.h"
#include "checker/tool/EarlierFindings.h"
#include "checker/tool/Fixing.h"
#include "checker/tool/Outputs.h"
#include "checker/tool/PortingList.h"
#include "rules/Registry.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace ttidy::tool {
namespace {

/// What tells new findings from old ones.
struct History {
  std::optional<Baseline> Known;
  std::vector<FileLines> Lines;
  std::optional<Revision> Earlier;

  bool isOnChosenLines(const Finding &F, SourceCache &Sources) const {
    return Lines.empty() || touches(placesOf(F), Sources, Lines);
  }
};

} // namespace

static Expected<History> readHistory(const CommandLine &Call, StringRef Root) {
  History Result;
  if (Error E = config::parseLineFilter(Call.LineFilter).moveInto(Result.Lines))
    return E;
  if (!Call.BaselineFile.empty())
    if (Error E = Baseline::read(Call.BaselineFile).moveInto(Result.Known))
      return createStringError("cannot read the baseline '" +
                               Call.BaselineFile +
                               "': " + toString(std::move(E)));
  if (!Call.Revision.empty())
    if (Error E = Revision::open(Root, Call.Revision).moveInto(Result.Earlier))
      return createStringError("--diff: " + toString(std::move(E)));
  return Result;
}

static Expected<GpuRuns> readRuns(const CommandLine &Call, const Scope &Checked,
                                  StringRef Root, SourceCache &Sources) {
  // The others are advice, and say nothing of whether a launch is clean.
  const RuleFilter Chosen(Checked.request().Checks);
  std::vector<StringRef> Needed;
  for (const RuleInfo &Rule : AllRules)
    if (Rule.OnByDefault && Chosen.contains(Rule.Name, /*Default=*/true))
      Needed.push_back(Rule.Name);
  GpuRuns Runs;
  for (const std::string &Path : Call.RunFiles)
    if (Error E = Runs.read(Path, Root, Needed, Sources))
      return createStringError("cannot use the run '" + Path +
                               "': " + toString(std::move(E)));
  return Runs;
}

/// The fingerprints of the findings that \p Earlier lacks.
static Expected<std::set<std::string>> newSince(const Revision &Earlier,
                                                Scope &Checked, StringRef Root,
                                                const Report &Outcome) {
  std::vector<ReportedFinding> New = Outcome.Findings;
  if (!New.empty()) {
    Expected<Baseline> Old = findingsIn(Earlier, Checked, Root, Outcome);
    if (!Old)
      return createStringError("--diff: " + toString(Old.takeError()));
    Old->absorb(New, Root, [](const Finding &) { return true; });
  }
  std::set<std::string> Fingerprints;
  for (const ReportedFinding &F : New)
    Fingerprints.insert(F.Fingerprint);
  return Fingerprints;
}

/// Leaves in Known the entries that the run could neither find nor rule out.
static void applyBaseline(Baseline &Known, History &Past, Scope &Checked,
                          StringRef Root, SourceCache &Sources,
                          Report &Outcome) {
  Outcome.Baselined +=
      Known.absorb(Outcome.Findings, Root, [&](const Finding &F) {
        return Past.isOnChosenLines(F, Sources);
      });
  Absence Missing(Outcome, Sources);
  Outcome.Gone =
      Known.dropGone(Root, [&](const FindingKey &Key, const std::string &File) {
        return Checked.covers(Outcome, File, Key.Rule) &&
               Missing.hasGone(Key, File);
      });
}

Expected<ExitStatus> checkFiles(const CommandLine &Call,
                                config::ConfigurationFinder &Finder) {
  if (!Call.TraceFile.empty())
    startTimeTrace();
  StringRef Here = Call.Asked.WorkingDirectory;
  Expected<Scope> Checked = Scope::create(Call.Asked, Finder);
  if (!Checked)
    return Checked.takeError();
  std::string Root = Checked->root();
  if (!Call.SourceRoot.empty())
    Root = driver::normalizePath(Call.SourceRoot, Here);
  if (!Call.SourceRoot.empty() && !sys::fs::is_directory(Root))
    return createStringError("--source-root: '" + Call.SourceRoot +
                             "' is no folder");
  if (!Call.HeaderFolder.empty() && !sys::fs::is_directory(Call.HeaderFolder))
    return createStringError("--header-folder: '" + Call.HeaderFolder +
                             "' is no folder");
  Expected<History> Past = readHistory(Call, Root);
  if (!Past)
    return Past.takeError();
  if (Error E = checkOutputs(Call, *Checked))
    return E;

  SourceCache Sources;
  Expected<GpuRuns> Runs = readRuns(Call, *Checked, Root, Sources);
  if (!Runs)
    return Runs.takeError();
  Expected<Report> Outcome =
      driver::analyse(Checked->request(), Checked->plan(), Sources);
  if (!Outcome)
    return Outcome.takeError();
  if (!Call.RunFiles.empty())
    joinRuns(*Runs, Sources, *Outcome);
  if (Error E = Checked->apply(*Outcome))
    return E;
  identifyFindings(*Outcome, Sources, Root);
  std::set<std::string> New;
  if (Past->Earlier)
    if (Error E =
            newSince(*Past->Earlier, *Checked, Root, *Outcome).moveInto(New))
      return E;
  // A baseline without the entries of a failed input would lose them.
  bool WantsBaseline = !Call.NewBaselineFile.empty();
  std::optional<Baseline> Accepted;
  if (WantsBaseline && Outcome->Failures.empty()) {
    // Writing is how a damaged baseline is replaced.
    Accepted = expectedToOptional(Baseline::read(Call.NewBaselineFile))
                   .value_or(Baseline());
    Report Scratch = *Outcome;
    applyBaseline(*Accepted, *Past, *Checked, Root, Sources, Scratch);
    Accepted->add(Outcome->Findings);
    Outcome->Baselined = std::exchange(Outcome->Findings, {}).size();
  }
  if (Past->Known)
    applyBaseline(*Past->Known, *Past, *Checked, Root, Sources, *Outcome);
  Outcome->Filtered +=
      std::erase_if(Outcome->Findings, [&](const ReportedFinding &F) {
        return !Past->isOnChosenLines(F, Sources) ||
               (Past->Earlier && !New.contains(F.Fingerprint));
      });
  mergeRepeats(Outcome->Findings);
  if (Error E = planFixes(Call, *Checked, Root, *Outcome, Sources))
    return E;
  Selection Chosen = Call.Fixes
                         ? selectFixes(Outcome->Findings, Call.FixesNotes)
                         : Selection();

  Error Unwritten =
      writeReport(Call, *Checked, Root, *Outcome,
                  Accepted ? &*Accepted : nullptr, Chosen, Sources);
  for (StringRef Path : Checked->plan().Unbuilt)
    errs() << "texture-tidy: left out '" << printable(relativeTo(Here, Path))
           << "', which the compile database lists and which doesn't exist\n";
  if (ArrayRef<std::string> Unlisted = Checked->plan().Unlisted;
      !Unlisted.empty() && Call.Detail != Verbosity::Quiet)
    errs() << "texture-tidy: the compile database lacks "
           << countOf(Unlisted.size(), "CUDA file")
           << " of the project, such as '"
           << printable(relativeTo(Here, Unlisted.front()))
           << "'; each gets its neighbours' flags\n";
  printSummary(*Outcome, Call.Detail, Here, errs());
  if (Unwritten)
    return Unwritten;
  if (Call.Fixes)
    printFixSummary(Call, Chosen, *Outcome, errs());
  if (Call.Fixes && Call.Detail != Verbosity::Quiet)
    printPortingList(*Checked, Root, Chosen, *Outcome, Sources, errs());
  if (WantsBaseline && !Accepted)
    return createStringError("the baseline was not written, since an input was "
                             "not analysed; fix it, or name it in 'Exclude'");
  if (!Outcome->Failures.empty())
    return Failed;
  return any_of(Outcome->Findings, [](const auto &F) { return F.IsError; })
             ? WarningsWereErrors
             : Finished;
}

} // namespace ttidy::tool
