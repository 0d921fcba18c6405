#include "checker/check/Schedule.h"
#include "checker/check/Claims.h"
#include "checker/check/Reasons.h"
#include "checker/check/StoredRuns.h"
#include "checker/check/Verdicts.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <list>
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
  const ir::Module &Unit;
  /// Those that no thread is using. Between the rounds there is at least one.
  std::list<Program> Views;
  /// Its host functions that deal with textures or allocate.
  std::vector<FunctionRef> Candidates;
  /// Its constructors, and its functions that bind or allocate.
  std::vector<FunctionRef> SetUps;
  std::vector<FunctionRef> Entries; ///< Of the current round.
  std::map<Place, int64_t> StepsByPlace;
};

/// The entries at one place, such as a template's instances, share a budget.
struct Task {
  Root *In = nullptr;
  int64_t *Spent = nullptr;
  std::vector<FunctionRef> Entries;
};

class Explorer {
public:
  Explorer(llvm::ArrayRef<const ir::Module *> Modules, const Settings &Chosen,
           unsigned Jobs, const RunCache &Earlier)
      : Chosen(Chosen), Jobs(Jobs), Index(Modules),
        Runs(Index, Chosen, Earlier) {
    for (const ir::Module *Unit : Modules)
      ByFolder[folderOf(*Unit)].push_back(&Roots.emplace_back(Root{*Unit}));
  }

  Exploration run() {
    inParallel(Roots, [&](Root &Each) {
      withProgram(Each, [&](const Program &Code) {
        findCandidates(Each, Code);
        for (FunctionRef Function : Each.Candidates)
          if (isMain(*Function.Item))
            collect(Code, Runs.run(Each.Unit, Code, Function));
      });
    });
    while (chooseEntries() || chooseRetries())
      inParallel(makeTasks(), [&](const Task &Each) {
        withProgram(*Each.In, [&](const Program &Code) {
          for (FunctionRef Entry : Each.Entries)
            runLibraryFunction(*Each.In, Code, Entry, *Each.Spent);
        });
      });
    for (const Root &Each : Roots)
      Launches.addSource(Each.Views.front(), Each.Unit);
    chooseKernels();
    inParallel(makeTasks(), [&](const Task &Each) {
      withProgram(*Each.In, [&](const Program &Code) {
        for (FunctionRef Kernel : Each.Entries)
          runKernel(*Each.In, Code, Kernel, *Each.Spent);
      });
    });
    Runs.save();
    Programs All;
    for (const Root &Each : Roots)
      All[&Each.Unit] = &Each.Views.front();
    Coverage Seen = Launches.result();
    addUnclaimed(All, Seen);
    return {std::move(Findings), std::move(Seen), std::move(Views)};
  }

private:
  // Interpreting and simplifying recurse, so the workers get large stacks.
  template <typename List, typename Function>
  void inParallel(List &&Items, Function Work) {
    std::atomic<size_t> Next = 0;
    std::vector<llvm::thread> Workers;
    while (Workers.size() < std::min<size_t>(std::max(Jobs, 1U), Items.size()))
      Workers.emplace_back(std::optional(StackSize), [&] {
        for (size_t Taken = Next++; Taken < Items.size(); Taken = Next++)
          Work(Items[Taken]);
      });
    for (llvm::thread &Worker : Workers)
      Worker.join();
  }

  /// A Program serves one thread at a time.
  void withProgram(Root &In, llvm::function_ref<void(const Program &)> Work) {
    std::list<Program> Own;
    if (std::scoped_lock Lock(Mutex); !In.Views.empty())
      Own.splice(Own.begin(), In.Views, In.Views.begin());
    if (Own.empty()) {
      // The first declaration that it meets stands for an undefined global, so
      // each starts with the same questions.
      Root Scratch{In.Unit};
      findCandidates(Scratch,
                     Own.emplace_back(Index, In.Unit, Chosen.Models.roles()));
    }
    Work(Own.front());
    std::scoped_lock Lock(Mutex);
    In.Views.splice(In.Views.end(), Own);
  }

  std::vector<Task> makeTasks() {
    std::vector<Task> Tasks;
    llvm::DenseMap<const int64_t *, size_t> ByBudget;
    for (Root &Each : Roots)
      for (FunctionRef Entry : Each.Entries) {
        int64_t &Spent = Each.StepsByPlace[placeOf(*Entry.Unit, Entry->Loc)];
        auto [Known, IsNew] = ByBudget.try_emplace(&Spent, Tasks.size());
        if (IsNew)
          Tasks.push_back({&Each, &Spent});
        Tasks[Known->second].Entries.push_back(Entry);
      }
    return Tasks;
  }

  static void findCandidates(Root &In, const Program &Code) {
    for (const ir::Function &Function : In.Unit.Functions) {
      if (!Function.HasBody || Function.IsSystem || Function.IsKernel ||
          Function.IsDeviceOnly || Code.roleOf(Function) ||
          Code.index().fillsConstant(Function))
        continue;
      const Effects &Does = Code.effectsOf({&In.Unit, &Function});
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
        for (FunctionRef Callee : Each.Views.front().calleesOf(Caller))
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
    Launches.beginRetries();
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

  /// A host in another language may launch what nothing here does.
  void chooseKernels() {
    for (Root &Each : Roots) {
      Each.Entries.clear();
      for (const ir::Function &Function : Each.Unit.Functions)
        if (FunctionRef Kernel{&Each.Unit, &Function};
            Function.IsKernel && !Function.IsSystem && !Function.Body.empty() &&
            !Launches.isLaunched(Kernel) &&
            Each.Views.front().effectsOf(Kernel).has(Effects::ReadsCached) &&
            Started.insert(identityOf(Kernel)).second)
          Each.Entries.push_back(Kernel);
    }
  }

  void runKernel(const Root &In, const Program &Code, FunctionRef Kernel,
                 int64_t &Spent) {
    EntryResult Run = Spent > limit::TemplateSteps
                          ? skipEntry(Code, Kernel, Limit::TemplateSteps)
                          : Runs.run(In.Unit, Code, Kernel);
    Spent += Run.Steps;
    // It is still without a launch, and sees no memory that could be compared.
    Run.Visited.clear();
    Run.Views.clear();
    collect(Code, Run);
  }

  /// Code that the program can't get to is no entry, and nor is what it calls.
  void ruleOut(const Program &Code, FunctionRef Dead,
               llvm::DenseSet<const ir::Function *> &Seen) {
    if (Dead->IsSystem || !Code.effectsOf(Dead).has(Effects::UsesDevice) ||
        !Seen.insert(Dead.Item).second)
      return;
    Reached.insert(identityOf(Dead));
    for (FunctionRef Callee : Code.calleesOf(Dead))
      ruleOut(Code, Callee, Seen);
  }

  void collect(const Program &Code, const EntryResult &Run) {
    std::scoped_lock Lock(Mutex);
    llvm::errs() << Run.Dump;
    llvm::append_range(Findings, Run.Findings);
    llvm::append_range(Views, Run.Views);
    Launches.add(Run);
    for (FunctionRef Each : Run.Visited)
      if (!Each->IsSystem)
        Reached.insert(identityOf(Each));
    for (FunctionRef Each : Run.Unsettled)
      Unsettled.insert(Each.Item);
    llvm::DenseSet<const ir::Function *> Seen;
    for (FunctionRef Each : Run.RuledOut)
      ruleOut(Code, Each, Seen);
  }

  void runLibraryFunction(const Root &In, const Program &Code,
                          FunctionRef Entry, int64_t &Spent) {
    if (Spent > limit::TemplateSteps && !Entry->Body.empty()) {
      collect(Code, skipEntry(Code, Entry, Limit::TemplateSteps));
      return;
    }
    EntryResult Alone = Runs.run(In.Unit, Code, Entry);
    Spent += Alone.Steps;
    if (Alone.FromCaller.empty()) {
      collect(Code, Alone);
      return;
    }
    std::vector<FunctionRef> Neighbours = In.SetUps;
    for (const Root *Other : ByFolder.find(folderOf(In.Unit))->second)
      if (Other != &In)
        llvm::append_range(Neighbours, Other->SetUps);
    for (const CallSequence &Calls :
         findSetUps(Code, Entry, Alone.FromCaller, Neighbours)) {
      EntryResult Run = Runs.run(In.Unit, Code, Calls);
      Spent += Run.Steps;
      // The set-up is still an entry of its own, for other callers.
      std::erase_if(Run.Visited,
                    [](FunctionRef Each) { return !Each->IsKernel; });
      collect(Code, Run);
    }
    if (FunctionRef Binder =
            findAnyBinder(Code, Entry, Alone.FromCaller, Neighbours))
      for (LaunchInContext &Launch : Alone.Launches)
        if (Launch.UsesCallersTexture)
          Launch.MissingSetUp = {
              placeOf(*Binder.Unit, Binder->Loc),
              "its texture may be set up by '" + Binder->Name +
                  "', and no caller among the sources shows how",
              "pass a file that calls the two, such as a test or an example",
              "", "unknown-set-up"};
    collect(Code, Alone);
  }

  const Settings &Chosen;
  unsigned Jobs;
  SymbolIndex Index;
  StoredRuns Runs;
  std::deque<Root> Roots;
  llvm::StringMap<std::vector<const Root *>> ByFolder;
  std::mutex Mutex;
  std::set<Place> Reached, Started;
  llvm::DenseSet<const ir::Function *> Unsettled;
  std::vector<rules::Diagnostic> Findings;
  std::vector<FetchView> Views;
  Verdicts Launches;
};

} // namespace

Exploration explore(llvm::ArrayRef<const ir::Module *> Modules,
                    const Settings &Chosen, unsigned Jobs,
                    const RunCache &Earlier) {
  return Explorer(Modules, Chosen, Jobs, Earlier).run();
}

} // namespace ttidy::analysis
