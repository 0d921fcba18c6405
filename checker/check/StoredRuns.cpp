#include "checker/check/StoredRuns.h"
#include "checker/base/Archive.h"

namespace ttidy::analysis {

namespace {

/// A function.
struct StoredRef {
  std::string Path;
  uint32_t Number = 0;
};

struct StoredFinding {
  Finding Result;
  unsigned Time = 0, Since = 0;
  Place Bind, Through;
};

struct StoredLaunch {
  LaunchVerdict Verdict;
  std::vector<Requirement> Needs;
};

/// An EntryResult, in the shapes that can be decoded.
struct StoredResult {
  std::vector<StoredFinding> Findings;
  std::vector<StoredLaunch> Launches;
  std::vector<LaunchVerdict> Bypassed;
  std::vector<Place> AllLaunches, TracedFetches;
  std::vector<Note> UntracedFetches, Limits;
  std::vector<StoredRef> Visited;
  std::vector<Fact> Facts;
  bool BindsCallersMemory = false, IsComplete = false;
  int64_t Steps = 0;
  std::vector<FetchView> Views;
};

struct StoredPair {
  std::string Key, Value;
};

} // namespace

static StoredRef toStored(FunctionRef Function) {
  return {
      Function.Unit->Path,
      static_cast<uint32_t>(Function.Item - Function.Unit->Functions.data())};
}

static StoredResult toStored(const EntryResult &Run) {
  // Naming each field makes a new one an error here.
  const auto &[Findings, Launches, Bypassed, AllLaunches, Traced, Untraced,
               Limits, Visited, Facts, BindsCallersMemory, IsComplete, Steps,
               Views, Dump] = Run;
  StoredResult Result{.Bypassed = Bypassed,
                      .AllLaunches = {AllLaunches.begin(), AllLaunches.end()},
                      .TracedFetches = {Traced.begin(), Traced.end()},
                      .UntracedFetches = {Untraced.begin(), Untraced.end()},
                      .Limits = {Limits.begin(), Limits.end()},
                      .Facts = {Facts.begin(), Facts.end()},
                      .BindsCallersMemory = BindsCallersMemory,
                      .IsComplete = IsComplete,
                      .Steps = Steps,
                      .Views = Views};
  for (const auto &[Found, Time, Since, Bind, Through] : Findings)
    Result.Findings.push_back({Found, Time, Since, Bind, Through});
  for (const LaunchInContext &Each : Launches)
    Result.Launches.push_back(
        {static_cast<const LaunchVerdict &>(Each), Each.Needs});
  for (FunctionRef Each : Visited)
    Result.Visited.push_back(toStored(Each));
  return Result;
}

/// Nothing if it names a module that this run lacks.
static std::optional<EntryResult>
fromStored(StoredResult Stored,
           const llvm::StringMap<const ir::Module *> &ByPath) {
  EntryResult Run{
      .Bypassed = std::move(Stored.Bypassed),
      .AllLaunches = {Stored.AllLaunches.begin(), Stored.AllLaunches.end()},
      .TracedFetches = {Stored.TracedFetches.begin(),
                        Stored.TracedFetches.end()},
      .UntracedFetches = {Stored.UntracedFetches.begin(),
                          Stored.UntracedFetches.end()},
      .Limits = {Stored.Limits.begin(), Stored.Limits.end()},
      .Facts = {Stored.Facts.begin(), Stored.Facts.end()},
      .BindsCallersMemory = Stored.BindsCallersMemory,
      .IsComplete = Stored.IsComplete,
      .Steps = Stored.Steps,
      .Views = std::move(Stored.Views)};
  for (StoredFinding &Each : Stored.Findings) {
    auto &[Found, Time, Since, Bind, Through] =
        Run.Findings.emplace_back("", Place(), "");
    std::tie(Found, Time, Since, Bind, Through) =
        std::tie(Each.Result, Each.Time, Each.Since, Each.Bind, Each.Through);
  }
  for (StoredLaunch &Each : Stored.Launches)
    Run.Launches.push_back({std::move(Each.Verdict), std::move(Each.Needs)});
  for (const StoredRef &Each : Stored.Visited) {
    const ir::Module *Unit = ByPath.lookup(Each.Path);
    if (!Unit || Each.Number >= Unit->Functions.size())
      return std::nullopt;
    Run.Visited.push_back({Unit, &Unit->Functions[Each.Number]});
  }
  return Run;
}

StoredRuns::StoredRuns(const SymbolIndex &Index, const Settings &Chosen,
                       const RunCache &Earlier)
    : Chosen(Chosen), Earlier(Earlier) {
  // All runs depend on a lone module.
  if (!Earlier.Store.isEnabled() || Chosen.DumpsEvents ||
      Index.modules().size() < 2)
    return;
  Inputs.emplace(Index, Earlier.Digests);
  for (const ir::Module *Unit : Index.modules()) {
    ByPath[Unit->Path] = Unit;
    ByModule.try_emplace(Unit);
  }
}

std::string StoredRuns::keyOf(const ir::Module &Root, const Context &Entry,
                              ModuleCache &Own) const {
  std::string Key = encode(Entry.Owner, Entry.Textures, Entry.IsFromStart,
                           Entry.IsNarrow, Entry.HasLostNumbers);
  std::vector<const ir::Module *> Starts;
  for (FunctionRef Each : Entry.Calls) {
    Key += encode(toStored(Each));
    if (!llvm::is_contained(Starts, Each.Unit))
      Starts.push_back(Each.Unit);
  }
  std::string &Digest = Own.DigestByStarts[Starts];
  if (Digest.empty() && Inputs)
    Digest = Inputs->digestOf(Root, Starts);
  return Key + Digest;
}

EntryResult StoredRuns::run(const ir::Module &Root, Surroundings &Around,
                            const Context &Entry) {
  if (!Inputs)
    return runEntry(Around, Entry, Chosen);
  ModuleCache &Own = ByModule.at(&Root);
  std::unique_lock Lock(Own.Mutex);
  if (!std::exchange(Own.IsLoaded, true)) {
    for (const Cache *Store : {&Earlier.Store, &Earlier.Saved})
      if (std::optional<Cache::Entry> Stored = Store->load(Root.Path))
        for (StoredPair &Each : decode<std::vector<StoredPair>>(Stored->Content)
                                    .value_or(std::vector<StoredPair>()))
          Own.Old.emplace(std::move(Each.Key), std::move(Each.Value));
    if (Earlier.KeepsUnused)
      Own.Current.insert(Own.Old.begin(), Own.Old.end());
  }
  const std::string Key = keyOf(Root, Entry, Own);
  Lock.unlock();

  auto StillHolds = [&](const Fact &Each) {
    return Around.ask(Each.What, Each.Subject, Entry) == Each;
  };
  // Old doesn't change once it is loaded.
  if (auto Known = Own.Old.find(Key); Known != Own.Old.end())
    if (std::optional<StoredResult> Stored =
            decode<StoredResult>(Known->second);
        Stored && llvm::all_of(Stored->Facts, StillHolds))
      if (std::optional<EntryResult> Run =
              fromStored(std::move(*Stored), ByPath)) {
        Lock.lock();
        Own.Current.insert(*Known);
        return std::move(*Run);
      }

  const Program &Code = Around.Code;
  const unsigned Lookups = Code.lookupsByString();
  EntryResult Run = runEntry(Around, Entry, Chosen);
  if (Code.lookupsByString() == Lookups) {
    Lock.lock();
    Own.Current[Key] = encode(toStored(Run));
    Own.HasChanged = true;
  }
  return Run;
}

void StoredRuns::save() const {
  bool HasStored = false;
  for (const auto &[Unit, Own] : ByModule)
    if (Own.HasChanged)
      HasStored |= !llvm::errorToBool(
          Earlier.Store.store(Unit->Path, encode(Own.Current)));
  if (HasStored)
    Earlier.Store.prune();
}

} // namespace ttidy::analysis
