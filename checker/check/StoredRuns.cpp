#include "checker/check/StoredRuns.h"
#include "checker/base/Archive.h"

namespace ttidy::analysis {

namespace {

/// A function or a global. No path stands for null.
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
  bool UsesCallersTexture = false;
};

/// An EntryResult, in the shapes that can be decoded.
struct StoredResult {
  std::vector<StoredFinding> Findings;
  std::vector<StoredLaunch> Launches;
  std::vector<LaunchVerdict> Bypassed;
  std::vector<Place> AllLaunches, TracedFetches;
  std::vector<Note> UntracedFetches, Limits;
  std::vector<StoredRef> Visited, RuledOut, Unsettled, WantedTextures;
  bool WantsBuffers = false;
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

static StoredRef toStored(const ir::Global *Global, const SymbolIndex &Index) {
  for (const ir::Module *Unit : Index.modules())
    if (llvm::ArrayRef All(Unit->Globals);
        !std::less()(Global, All.begin()) && std::less()(Global, All.end()))
      return {Unit->Path, static_cast<uint32_t>(Global - All.begin())};
  return {};
}

static StoredResult toStored(const EntryResult &Run, const SymbolIndex &Index) {
  // Naming each field makes a new one an error here.
  const auto &[Findings, Launches, Bypassed, AllLaunches, Traced, Untraced,
               Limits, Visited, RuledOut, Unsettled, FromCaller, Steps, Views,
               Dump] = Run;
  StoredResult Result{.Bypassed = Bypassed,
                      .AllLaunches = {AllLaunches.begin(), AllLaunches.end()},
                      .TracedFetches = {Traced.begin(), Traced.end()},
                      .UntracedFetches = {Untraced.begin(), Untraced.end()},
                      .Limits = {Limits.begin(), Limits.end()},
                      .WantsBuffers = FromCaller.Buffers,
                      .Steps = Steps,
                      .Views = Views};
  for (const auto &[Found, Time, Since, Bind, Through] : Findings)
    Result.Findings.push_back({Found, Time, Since, Bind, Through});
  for (const LaunchInContext &Each : Launches)
    Result.Launches.push_back(
        {static_cast<const LaunchVerdict &>(Each), Each.UsesCallersTexture});
  for (auto [From, To] : {std::pair(&Visited, &Result.Visited),
                          {&RuledOut, &Result.RuledOut},
                          {&Unsettled, &Result.Unsettled}})
    for (FunctionRef Each : *From)
      To->push_back(toStored(Each));
  for (const ir::Global *Each : FromCaller.Textures)
    Result.WantedTextures.push_back(toStored(Each, Index));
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
      .FromCaller = {.Buffers = Stored.WantsBuffers},
      .Steps = Stored.Steps,
      .Views = std::move(Stored.Views)};
  for (StoredFinding &Each : Stored.Findings) {
    auto &[Found, Time, Since, Bind, Through] =
        Run.Findings.emplace_back("", Place(), "");
    std::tie(Found, Time, Since, Bind, Through) =
        std::tie(Each.Result, Each.Time, Each.Since, Each.Bind, Each.Through);
  }
  for (StoredLaunch &Each : Stored.Launches)
    Run.Launches.push_back({std::move(Each.Verdict), Each.UsesCallersTexture});
  for (auto [From, To] : {std::pair(&Stored.Visited, &Run.Visited),
                          {&Stored.RuledOut, &Run.RuledOut},
                          {&Stored.Unsettled, &Run.Unsettled}})
    for (const StoredRef &Each : *From) {
      const ir::Module *Unit = ByPath.lookup(Each.Path);
      if (!Unit || Each.Number >= Unit->Functions.size())
        return std::nullopt;
      To->push_back({Unit, &Unit->Functions[Each.Number]});
    }
  for (const StoredRef &Each : Stored.WantedTextures) {
    const ir::Module *Unit = ByPath.lookup(Each.Path);
    if (!Each.Path.empty() && (!Unit || Each.Number >= Unit->Globals.size()))
      return std::nullopt;
    Run.FromCaller.Textures.insert(Unit ? &Unit->Globals[Each.Number]
                                        : nullptr);
  }
  return Run;
}

StoredRuns::StoredRuns(const SymbolIndex &Index, const Settings &Chosen,
                       const RunCache &Earlier)
    : Index(Index), Chosen(Chosen), Store(Earlier.Store) {
  // All runs depend on a lone module.
  if (!Store.isEnabled() || Chosen.DumpsEvents || Index.modules().size() < 2)
    return;
  Inputs.emplace(Index, Earlier.Digests);
  for (const ir::Module *Unit : Index.modules()) {
    ByPath[Unit->Path] = Unit;
    Shelves.try_emplace(Unit);
  }
}

std::string StoredRuns::keyOf(const ir::Module &Root,
                              llvm::ArrayRef<FunctionRef> Entry,
                              Shelf &Own) const {
  std::string Key;
  std::vector<const ir::Module *> Starts;
  for (FunctionRef Each : Entry) {
    Key += encode(toStored(Each));
    if (!llvm::is_contained(Starts, Each.Unit))
      Starts.push_back(Each.Unit);
  }
  std::string &Digest = Own.DigestByStarts[Starts];
  if (Digest.empty() && Inputs)
    Digest = Inputs->digestOf(Root, Starts);
  return Key + Digest;
}

EntryResult StoredRuns::run(const ir::Module &Root, const Program &Code,
                            llvm::ArrayRef<FunctionRef> Entry) {
  if (!Inputs)
    return runEntry(Code, Entry, Chosen);
  Shelf &Own = Shelves.at(&Root);
  std::unique_lock Lock(Own.Mutex);
  if (!std::exchange(Own.IsLoaded, true))
    if (std::optional<Cache::Entry> Stored = Store.load(Root.Path))
      for (StoredPair &Each : decode<std::vector<StoredPair>>(Stored->Content)
                                  .value_or(std::vector<StoredPair>()))
        Own.Old.emplace(std::move(Each.Key), std::move(Each.Value));
  const std::string Key = keyOf(Root, Entry, Own);
  if (auto Known = Own.Old.find(Key); Known != Own.Old.end())
    if (std::optional<StoredResult> Stored =
            decode<StoredResult>(Known->second))
      if (std::optional<EntryResult> Run =
              fromStored(std::move(*Stored), ByPath)) {
        Own.Current.insert(*Known);
        return std::move(*Run);
      }
  Lock.unlock();
  const unsigned Lookups = Code.lookupsByString();
  EntryResult Run = runEntry(Code, Entry, Chosen);
  if (Code.lookupsByString() == Lookups) {
    Lock.lock();
    Own.Current[Key] = encode(toStored(Run, Index));
    Own.HasChanged = true;
  }
  return Run;
}

void StoredRuns::save() const {
  bool HasStored = false;
  for (const auto &[Unit, Own] : Shelves)
    if (Own.HasChanged)
      HasStored |=
          !llvm::errorToBool(Store.store(Unit->Path, encode(Own.Current)));
  if (HasStored)
    Store.prune();
}

} // namespace ttidy::analysis
