#include "checker/analysis/Explorer.h"
#include "checker/analysis/SetUp.h"
#include "checker/analysis/Tally.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <mutex>

namespace ttidy::analysis {
namespace {

constexpr unsigned MostRounds = 12;
constexpr unsigned StackSize = 256U << 20;

/// What identifies a function across the units that each hold a copy of it.
Place identityOf(FunctionRef Function) {
  Place Identity = placeOf(*Function.Unit, Function->Loc);
  Identity.File += '\0' + Function->Symbol;
  return Identity;
}

llvm::StringRef folderOf(const ir::Module &Unit) {
  return llvm::sys::path::parent_path(Unit.Path);
}

/// One module, with the program as seen from it.
struct Root {
  Root(const SymbolIndex &Index, const ir::Module &Unit,
       const ModelTable &Models)
      : Unit(Unit), Linked(Index, Unit), Code(Linked, Models) {}

  const ir::Module &Unit;
  Program Linked;
  Summaries Code;
  /// Its host functions that deal with textures or allocate.
  std::vector<FunctionRef> Candidates;
  std::vector<FunctionRef> Binders;
  std::vector<FunctionRef> Entries; ///< Of the current round.
};

class Explorer {
public:
  explicit Explorer(const Exploration &Task) : Task(Task), Index(Task.Modules) {
    for (const ir::Module *Unit : Task.Modules)
      ByFolder[folderOf(*Unit)].push_back(
          &Roots.emplace_back(Index, *Unit, Task.Models));
  }

  Coverage run() {
    forEachRoot([&](Root &Each) {
      findCandidates(Each);
      for (FunctionRef Function : Each.Candidates)
        if (isMain(*Function.Item))
          runEntries(Each, Function);
    });
    for (unsigned Round = 0; Round < MostRounds && chooseEntries(); ++Round)
      forEachRoot([&](Root &Each) {
        for (FunctionRef Entry : Each.Entries)
          runLibraryFunction(Each, Entry);
      });
    return Counts.result(Task.Modules, Task.Models);
  }

private:
  // Interpreting and simplifying recurse, so the workers get large stacks.
  void forEachRoot(llvm::function_ref<void(Root &)> Work) {
    std::atomic<size_t> Next = 0;
    std::vector<llvm::thread> Workers;
    while (Workers.size() <
           std::min<size_t>(std::max(Task.Jobs, 1U), Roots.size()))
      Workers.emplace_back(std::optional(StackSize), [&] {
        for (size_t Taken = Next++; Taken < Roots.size(); Taken = Next++)
          Work(Roots[Taken]);
      });
    for (llvm::thread &Worker : Workers)
      Worker.join();
  }

  static void findCandidates(Root &In) {
    for (const ir::Function &Function : In.Unit.Functions) {
      if (!Function.HasBody || Function.IsSystem || Function.IsKernel ||
          Function.IsDeviceOnly || In.Code.modelOf(Function))
        continue;
      const Summary &Does = In.Code.of({&In.Unit, &Function});
      if (Does.UsesDevice && (Does.UsesTextures || Does.Allocates))
        In.Candidates.push_back({&In.Unit, &Function});
      if (Does.Binds && !isMain(Function))
        In.Binders.push_back({&In.Unit, &Function});
    }
  }

  /// Picks the functions not yet reached that no other such function calls.
  bool chooseEntries() {
    std::set<Place> Called;
    for (Root &Each : Roots) {
      std::erase_if(Each.Candidates, [&](FunctionRef Function) {
        return Reached.contains(identityOf(Function));
      });
      for (FunctionRef Caller : Each.Candidates)
        for (FunctionRef Callee : Each.Linked.calleesOf(Caller))
          if (Callee.Item != Caller.Item && !Callee->IsSystem)
            Called.insert(identityOf(Callee));
    }
    bool FoundAny = false;
    // Functions that only call each other have no outermost one.
    for (bool TakesAny : {false, true}) {
      for (Root &Each : Roots) {
        Each.Entries.clear();
        for (FunctionRef Function : Each.Candidates)
          if (Place Identity = identityOf(Function);
              (TakesAny || !Called.contains(Identity)) &&
              Reached.insert(Identity).second)
            Each.Entries.push_back(Function);
        FoundAny |= !Each.Entries.empty();
      }
      if (FoundAny)
        break;
    }
    return FoundAny;
  }

  /// Code that the program can't get to is no entry, and nor is what it calls.
  void ruleOut(Root &In, FunctionRef Dead) {
    if (Dead->IsSystem || !In.Code.of(Dead).UsesDevice ||
        !Reached.insert(identityOf(Dead)).second)
      return;
    for (FunctionRef Callee : In.Linked.calleesOf(Dead))
      ruleOut(In, Callee);
  }

  WantedTextures runEntries(Root &In, llvm::ArrayRef<FunctionRef> Entries) {
    auto State = std::make_unique<Machine>();
    Interpreter Engine(*State, In.Code, Task.Allowed);
    Engine.runEntries(Entries);
    State->Terms.allowWork(Task.Allowed.ConditionWork);
    Task.Inspect(State->Terms, State->Events);
    if (State->Terms.isExhausted())
      State->Events.Limits.push_back(
          {placeOf(In.Unit, Entries.back()->Loc),
           "the conditions in '" + Entries.back()->Name +
               "' grew too complex to apply all rules"});
    std::scoped_lock Lock(Mutex);
    Counts.add(State->Events);
    for (auto [Unit, Function] : Engine.visited())
      if (!Function->IsSystem)
        Reached.insert(identityOf({Unit, Function}));
    if (State->Events.IsComplete)
      for (auto [Unit, Function] : Engine.ruledOut())
        if (!Engine.visited().contains({Unit, Function}))
          ruleOut(In, {Unit, Function});
    return findWantedTextures(State->Events);
  }

  void runLibraryFunction(Root &In, FunctionRef Entry) {
    WantedTextures Wanted = runEntries(In, Entry);
    if (Wanted.empty())
      return;
    std::vector<FunctionRef> Neighbours = In.Binders;
    for (const Root *Other : ByFolder.find(folderOf(In.Unit))->second)
      if (Other != &In)
        llvm::append_range(Neighbours, Other->Binders);
    if (auto Sequence = withSetUp(In.Code, Entry, Wanted, Neighbours);
        Sequence.size() > 1)
      runEntries(In, Sequence);
  }

  const Exploration &Task;
  SymbolIndex Index;
  std::deque<Root> Roots;
  llvm::StringMap<std::vector<const Root *>> ByFolder;
  std::mutex Mutex;
  std::set<Place> Reached;
  Tally Counts;
};

} // namespace

Coverage explore(const Exploration &Task) { return Explorer(Task).run(); }

} // namespace ttidy::analysis
