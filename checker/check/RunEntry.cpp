#include "checker/check/RunEntry.h"
#include "checker/check/Exposure.h"
#include "checker/check/FetchViews.h"
#include "checker/check/LaunchSites.h"
#include "checker/check/Merging.h"
#include "checker/check/Reasons.h"
#include "checker/check/TextureMap.h"
#include "checker/exec/HostInterpreter.h"
#include "checker/trace/TracePrinter.h"
#include "rules/Rules.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::analysis {
namespace {

using rules::Inspection;

void applyRules(Inspection &Run, const Settings &Chosen) {
#define RULE(NAME, FUNCTION, ...)                                              \
  if (Run.CurrentRule = NAME; Chosen.EnabledRules.contains(NAME))              \
    rules::check##FUNCTION(Run);
#define DECLARATION_RULE(...)
#include "rules/Rules.def"
}

std::set<Place> placesUsedBy(const Launch &In) {
  llvm::DenseSet<const Site *> Sites;
  for (const Access &Use : In.Accesses) {
    if (Use.usesTexture() || Use.Kind == AccessKind::ReadOnlyLoad)
      Sites.insert(Use.Where);
    if (Use.Texture)
      Sites.insert(Use.Texture->Where);
    if (Use.Texture && Use.Memory && Use.Memory->Allocated)
      Sites.insert(Use.Memory->Allocated->Where);
    if (const Sampler *Modes = Use.Sampling) {
      Sites.insert(Modes->NormalizedCoordinates.AssignedAt);
      Sites.insert(Modes->LinearFilter.AssignedAt);
      for (const Setting &Axis : Modes->AddressModes)
        Sites.insert(Axis.AssignedAt);
    }
  }
  std::set<Place> Places;
  for (const Site *Each : Sites)
    if (Each)
      Places.insert(Each->place());
  return Places;
}

LaunchInContext judge(Inspection &Run, const Launch &In) {
  auto [Needs, Assumed] = needsOf(In, Run.Events);
  LaunchInContext Result{{In.Where->place(), In.Kernel ? In.Kernel->Name : "",
                          In.Where->inUserCode()->Function->Name},
                         std::move(Needs)};
  for (std::string &Each : Assumed)
    Result.Assumes.push_back({Result.Where, std::move(Each)});
  if (Run.Excused.contains(&In) && !Run.Events.IsWholeProgram)
    Result.Assumes.push_back(
        {Result.Where, "the caller binds or fills what the set-up leaves out"});
  llvm::SmallSetVector<const Event *, 4> Subjects;
  Subjects.insert(&In);
  for (const Access &Use : In.Accesses) {
    if (Use.Texture)
      Subjects.insert(Use.Texture);
    if (Use.Texture && Use.Memory && Use.Memory->Allocated)
      Subjects.insert(Use.Memory->Allocated);
  }
  llvm::SmallVector<OpenQuery> Open = openQueriesOf(Run, In);
  std::set<Place> Used = placesUsedBy(In);
  for (const Event *Subject : Subjects) {
    llvm::append_range(Open, Run.OpenQuestions.lookup(Subject));
    if (Run.Faulty.contains(Subject))
      Result.Outcome = Verdict::Finding;
    for (const Place &Hinted : Run.Faulty.lookup(Subject))
      Used.erase(Hinted);
  }
  Result.ReliesOn.assign(Used.begin(), Used.end());
  if (Run.Terms.isExhausted())
    Open.push_back(
        {"what it does", {UnknownReason::HitLimit, In.Where, Limit::RuleWork}});
  for (const OpenQuery &Each : Open)
    addReason(Result, reasonFor(Each, In.Where));
  return Result;
}

void judgeLaunches(const Program &Code, Inspection &Run, EntryResult &Result) {
  const TextureMap Map(Run);
  for (const Launch &In : Run.Events.Launches) {
    Result.AllLaunches.insert(In.Where->place());
    Run.Terms.allowWork(limit::RuleWork);
    if (mayReadCached(In, Run.Events) ||
        (In.Kernel && Code.effectsOf(In.Kernel).has(Effects::ReadsCached))) {
      Map.describe(In, Result.Launches.emplace_back(judge(Run, In)));
    }
    for (const Access &Fetch : In.Accesses)
      if (Fetch.Kind == AccessKind::Fetch && Fetch.Memory)
        Result.TracedFetches.insert(Fetch.Where->place());
      else if (Fetch.Kind == AccessKind::Fetch)
        Result.UntracedFetches.insert(
            {Fetch.Where->place(), whyUntraced(Fetch).str()});
  }
}

void judgeSkippedCode(const Program &Code, const Trace &Events,
                      EntryResult &Result) {
  auto Collect = [&](llvm::ArrayRef<SkippedCode> All, llvm::StringRef Subject,
                     auto &Into) {
    LaunchSearch Search(Code);
    for (const SkippedCode &Each : All)
      for (LaunchVerdict &Launch : Search.launchesUnder(Each)) {
        if (Each.Why.Where)
          addReason(Launch, reasonFor({Subject, Each.Why}, nullptr));
        Into.push_back({std::move(Launch)});
      }
  };
  Collect(Events.Abandoned, "what it is given", Result.Launches);
  Collect(Events.Doubtful, "whether it runs", Result.Bypassed);
  Collect(Events.Bypassed, "", Result.Bypassed);
  for (const UnknownReason &Hit : Events.Limits)
    Result.Limits.insert(describeLimit(Hit));
}

/// Findings are only as good as the order that was made up for them.
void noteOrder(const Context &Entry, rules::Diagnostic &Found) {
  llvm::SmallVector<std::string> Names;
  for (FunctionRef Each : Entry.Calls)
    Names.push_back("'" + Each->Name + "'");
  const FunctionRef Last = Entry.Calls.back();
  Found.note(placeOf(*Last.Unit, Last->Loc),
             "a caller can run " + llvm::join(Names, ", ") + " in this order");
}

} // namespace

EntryResult runEntry(Surroundings &Around, const Context &Entry,
                     const Settings &Chosen) {
  const llvm::TimeTraceScope Span("Run entry", Entry.Calls.back()->Name);
  const Program &Code = Around.Code;
  EntryResult Result;
  auto State = std::make_unique<Machine>();
  World Shared(*State, Code, Chosen.Models);
  llvm::DenseSet<ir::NameId> Handles;
  Shared.Contracts = [&](const ir::Member &Handle) {
    if (Handles.insert(Handle.Id).second)
      Result.Facts.insert(Around.ask(Fact::HasContract, Handle.Id, Entry));
    return Around.Contracts.of(Handle.Id);
  };
  Exposure Reach(*State, [&](ir::NameId Held) {
    Result.Facts.insert(Around.ask(Fact::IsPrivate, Held, Entry));
    return Around.privacyOf(Held, Entry);
  });
  if (Entry.IsFromStart) {
    Shared.BetweenCalls = [&] { Reach.mark(); };
    // Code that we don't have may set one that it can name.
    Shared.StartsFresh = [&](GlobalRef Global) {
      Result.Facts.insert(Around.ask(Fact::IsUntouched, idOf(Global), Entry));
      const std::optional<size_t> Writers =
          Around.onlyWritersOf(idOf(Global), Entry);
      return Writers && (*Writers > 0 || Global->Link == ir::Linkage::Internal);
    };
  }
  // It may take half of its function's allowance, and its rules the rest.
  constexpr int64_t NarrowWork = limit::FunctionSteps / 2;
  if (Entry.IsNarrow)
    Shared.Work.limitWork(NarrowWork);
  HostInterpreter Host(Shared);
  Host.runEntries(Entry.Calls, Entry.Owner,
                  Entry.HasLostNumbers ? Lost : Input);
  const Trace &Events = State->Events;

  const llvm::TimeTraceScope Judging("Apply rules");
  State->Terms.allowWork(limit::RuleWorkInAll);
  Inspection Run(State->Terms, Events, Chosen.Hardware,
                 Entry.IsNarrow ? NarrowWork : limit::RuleWorkInAll);
  applyRules(Run, Chosen);

  Result.Findings.assign(Run.Diagnostics.begin(), Run.Diagnostics.end());
  dropRedundant(Result.Findings);
  if (Entry.Calls.size() > 1)
    for (rules::Diagnostic &Each : Result.Findings)
      noteOrder(Entry, Each);
  judgeLaunches(Code, Run, Result);
  judgeSkippedCode(Code, Events, Result);
  for (auto [Unit, Function] : Shared.Visited)
    Result.Visited.push_back({Unit, Function});
  Result.Steps = Events.Steps + State->Terms.workDone();
  Result.IsComplete = Events.IsComplete;
  Result.BindsCallersMemory = llvm::any_of(Events.Bindings, isOnCallersMemory);
  if (Chosen.RecordsViews || Chosen.DumpsEvents)
    Result.Views = viewsOf(Events, Entry.Calls, State->Terms);
  if (Chosen.DumpsEvents)
    Result.Dump = toString(Events) + toString(Result.Views);
  return Result;
}

bool LaunchInContext::isFinallyClean() const {
  return Outcome == Verdict::Clean && Assumes.empty() &&
         llvm::all_of(Needs, [](const Requirement &Each) {
           return Each.What == Requirement::Source;
         });
}

EntryResult skipEntry(const Program &Code, FunctionRef Entry, Limit Reached) {
  Site Start{Entry, &Entry->Body.front()};
  Trace Events;
  Events.Limits.push_back({UnknownReason::HitLimit, &Start, Reached});
  Events.Abandoned.push_back({Entry, 0, ir::NoIndex, Events.Limits.back()});
  EntryResult Result{.IsComplete = false};
  judgeSkippedCode(Code, Events, Result);
  if (Entry->IsKernel)
    addReason(
        Result.Launches.emplace_back(LaunchInContext{
            {placeOf(*Entry.Unit, Entry->Loc), Entry->Name, Entry->Name}}),
        reasonFor({"what it does", Events.Limits.back()}, nullptr));
  return Result;
}

std::vector<rules::Diagnostic> checkDeclarations(const ir::Module &Unit,
                                                 const Settings &Chosen) {
  std::vector<rules::Diagnostic> Found;
#define RULE(...)
#define DECLARATION_RULE(NAME, FUNCTION, ...)                                  \
  if (Chosen.EnabledRules.contains(NAME))                                      \
    rules::check##FUNCTION(NAME, Unit, Found);
#include "rules/Rules.def"
  return Found;
}

} // namespace ttidy::analysis
