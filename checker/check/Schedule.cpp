#include "checker/check/Schedule.h"
#include "checker/check/Reasons.h"
#include "checker/check/Verdicts.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <mutex>

namespace ttidy::analysis {
namespace {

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
      : Unit(Unit), Code(Index, Unit, Models.roles()) {}

  const ir::Module &Unit;
  Program Code;
  /// Its host functions that deal with textures or allocate.
  std::vector<FunctionRef> Candidates;
  /// Its constructors, and its functions that bind or allocate.
  std::vector<FunctionRef> SetUps;
  std::vector<FunctionRef> Entries; ///< Of the current round.
  std::map<Place, int64_t> StepsByPlace;
};

class Explorer {
public:
  Explorer(llvm::ArrayRef<const ir::Module *> Modules, const Settings &Chosen,
           unsigned Jobs)
      : Chosen(Chosen), Jobs(Jobs), Index(Modules) {
    for (const ir::Module *Unit : Modules)
      ByFolder[folderOf(*Unit)].push_back(
          &Roots.emplace_back(Index, *Unit, Chosen.Models));
  }

  Exploration run() {
    forEachRoot([&](Root &Each) {
      findCandidates(Each);
      for (FunctionRef Function : Each.Candidates)
        if (isMain(*Function.Item))
          collect(Each, runEntry(Each.Code, Function, Chosen));
    });
    while (chooseEntries() || chooseRetries())
      forEachRoot([&](Root &Each) {
        for (FunctionRef Entry : Each.Entries)
          runLibraryFunction(Each, Entry);
      });
    for (const Root &Each : Roots)
      Launches.addSource(Each.Code, Each.Unit);
    return {std::move(Findings), Launches.result()};
  }

private:
  // Interpreting and simplifying recurse, so the workers get large stacks.
  void forEachRoot(llvm::function_ref<void(Root &)> Work) {
    std::atomic<size_t> Next = 0;
    std::vector<llvm::thread> Workers;
    while (Workers.size() < std::min<size_t>(std::max(Jobs, 1U), Roots.size()))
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
          Function.IsDeviceOnly || In.Code.roleOf(Function) ||
          In.Code.index().fillsConstant(Function))
        continue;
      const Effects &Does = In.Code.effectsOf({&In.Unit, &Function});
      if (Does.has(Effects::UsesDevice) &&
          Does.has(Effects::UsesTextures | Effects::Allocates |
                   Effects::Destroys))
        In.Candidates.push_back({&In.Unit, &Function});
      if ((Function.IsConstructor ||
           Does.has(Effects::Binds | Effects::Allocates)) &&
          !isMain(Function))
        In.SetUps.push_back({&In.Unit, &Function});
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
        for (FunctionRef Callee : Each.Code.calleesOf(Caller))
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
              Reached.insert(Identity).second) {
            Each.Entries.push_back(Function);
            Started.insert(Identity);
          }
        FoundAny |= !Each.Entries.empty();
      }
      if (FoundAny)
        break;
    }
    return FoundAny;
  }

  /// A method whose callers lost its object may do better on an object of its
  /// own. That can add findings, though the launch stays unchecked.
  bool chooseRetries() {
    bool FoundAny = false;
    for (Root &Each : Roots) {
      Each.Entries.clear();
      for (const ir::Function &Function : Each.Unit.Functions)
        if (FunctionRef Method{&Each.Unit, &Function};
            Unsettled.contains(&Function) &&
            Started.insert(identityOf(Method)).second)
          Each.Entries.push_back(Method);
      FoundAny |= !Each.Entries.empty();
    }
    return FoundAny;
  }

  /// Code that the program can't get to is no entry, and nor is what it calls.
  void ruleOut(Root &In, FunctionRef Dead,
               llvm::DenseSet<const ir::Function *> &Seen) {
    if (Dead->IsSystem || !In.Code.effectsOf(Dead).has(Effects::UsesDevice) ||
        !Seen.insert(Dead.Item).second)
      return;
    Reached.insert(identityOf(Dead));
    for (FunctionRef Callee : In.Code.calleesOf(Dead))
      ruleOut(In, Callee, Seen);
  }

  void collect(Root &In, const EntryResult &Run) {
    std::scoped_lock Lock(Mutex);
    llvm::errs() << Run.Dump;
    llvm::append_range(Findings, Run.Findings);
    Launches.add(Run);
    for (FunctionRef Each : Run.Visited)
      if (!Each->IsSystem)
        Reached.insert(identityOf(Each));
    for (FunctionRef Each : Run.Unsettled)
      Unsettled.insert(Each.Item);
    llvm::DenseSet<const ir::Function *> Seen;
    for (FunctionRef Each : Run.RuledOut)
      ruleOut(In, Each, Seen);
  }

  void runLibraryFunction(Root &In, FunctionRef Entry) {
    int64_t &Spent = In.StepsByPlace[placeOf(*Entry.Unit, Entry->Loc)];
    if (Spent > limit::TemplateSteps && !Entry->Body.empty()) {
      collect(In, skipEntry(In.Code, Entry, Limit::TemplateSteps));
      return;
    }
    EntryResult Alone = runEntry(In.Code, Entry, Chosen);
    Spent += Alone.Steps;
    if (Alone.FromCaller.empty()) {
      collect(In, Alone);
      return;
    }
    std::vector<FunctionRef> Neighbours = In.SetUps;
    for (const Root *Other : ByFolder.find(folderOf(In.Unit))->second)
      if (Other != &In)
        llvm::append_range(Neighbours, Other->SetUps);
    for (const CallSequence &Calls :
         findSetUps(In.Code, Entry, Alone.FromCaller, Neighbours)) {
      EntryResult Run = runEntry(In.Code, Calls, Chosen);
      Spent += Run.Steps;
      // The set-up is still an entry of its own, for other callers.
      std::erase_if(Run.Visited,
                    [](FunctionRef Each) { return !Each->IsKernel; });
      collect(In, Run);
    }
    if (FunctionRef Binder =
            findAnyBinder(In.Code, Entry, Alone.FromCaller, Neighbours))
      for (LaunchInContext &Launch : Alone.Launches)
        if (Launch.UsesCallersTexture)
          Launch.MissingSetUp = {
              placeOf(*Binder.Unit, Binder->Loc),
              "its texture may be set up by '" + Binder->Name +
                  "', and no caller among the sources shows how",
              "pass a file that calls the two, such as a test or an example"};
    collect(In, Alone);
  }

  const Settings &Chosen;
  unsigned Jobs;
  SymbolIndex Index;
  std::deque<Root> Roots;
  llvm::StringMap<std::vector<const Root *>> ByFolder;
  std::mutex Mutex;
  std::set<Place> Reached, Started;
  llvm::DenseSet<const ir::Function *> Unsettled;
  std::vector<rules::Diagnostic> Findings;
  Verdicts Launches;
};

} // namespace

Exploration explore(llvm::ArrayRef<const ir::Module *> Modules,
                    const Settings &Chosen, unsigned Jobs) {
  return Explorer(Modules, Chosen, Jobs).run();
}

} // namespace ttidy::analysis
