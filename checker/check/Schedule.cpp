#include "checker/check/Schedule.h"
#include "checker/base/TimeTrace.h"
#include "checker/check/Claims.h"
#include "checker/check/Judgement.h"
#include "checker/check/LaunchSites.h"
#include "checker/check/StoredRuns.h"
#include "checker/check/Verdicts.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <list>
#include <mutex>

namespace ttidy::analysis {
namespace {

constexpr unsigned StackSize = 256U << 20;

/// The program as one thread sees it.
struct View {
  View(const SymbolIndex &Index, const ir::Module &Unit, const FlowIndex &Flow,
       const ModelTable &Models, ContractIndex &Contracts)
      : Code(Index, Unit, Models.roles()), Around(Code, Flow, Contracts) {}

  Program Code;
  Surroundings Around;
};

/// One module, with the program as seen from it.
struct Root {
  const ir::Module &Unit;
  /// Those that no thread is using. Between the rounds there is at least one.
  std::list<View> Views;
  /// Its host functions that deal with textures or allocate.
  std::vector<FunctionRef> Candidates;
  std::map<Place, int64_t> StepsByPlace;

  const Program &code() const { return Views.front().Code; }
};

/// The entries at one place, such as a template's instances, share a budget.
struct Task {
  Root *In = nullptr;
  int64_t *Spent = nullptr;
  std::vector<FunctionRef> Entries;
};

std::vector<FunctionRef> findCandidates(const Program &Code,
                                        const ir::Module &Unit) {
  std::vector<FunctionRef> Found;
  for (const ir::Function &Function : Unit.Functions) {
    if (!Function.HasBody || Function.IsSystem || Function.IsKernel ||
        Function.IsDeviceOnly || Code.roleOf(Function) ||
        Code.index().fillsConstant(Function))
      continue;
    const Effects &Does = Code.effectsOf({&Unit, &Function});
    if (Does.has(Effects::UsesDevice) &&
        Does.has(Effects::UsesTextures | Effects::Allocates |
                 Effects::Destroys))
      Found.push_back({&Unit, &Function});
  }
  return Found;
}

bool bindsItself(const Program &Code, FunctionRef Function) {
  return llvm::any_of(Code.calleesOf(Function), [&](FunctionRef Callee) {
    return Callee->IsSystem && Code.effectsOf(Callee).has(Effects::Binds);
  });
}

class Scheduler {
public:
  Scheduler(llvm::ArrayRef<const ir::Module *> Modules, const Settings &Chosen,
            unsigned Jobs, const RunCache &Earlier)
      : Chosen(Chosen), Jobs(Jobs), Index(Modules),
        Runs(Index, Chosen, Earlier) {
    for (const ir::Module *Unit : Modules)
      ByUnit[Unit] = &Roots.emplace_back(Root{*Unit});
  }

  Exploration run() {
    readModules();
    runPrograms();
    runUncalled();
    for (const Root &Each : Roots)
      Launches.addSource(Each.code(), Each.Unit);
    widen();
    runKernels();
    Runs.save();

    Programs All;
    for (const Root &Each : Roots)
      All[&Each.Unit] = &Each.code();
    Coverage Seen = Launches.result();
    const llvm::TimeTraceScope Span("Hold against the ledger");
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
        const TracedThread Traced;
        for (size_t Taken = Next++; Taken < Items.size(); Taken = Next++)
          Work(Items[Taken]);
      });
    for (llvm::thread &Worker : Workers)
      Worker.join();
  }

  void withView(Root &In, llvm::function_ref<void(Surroundings &)> Work) {
    std::list<View> Own;
    if (std::scoped_lock Lock(Mutex); !In.Views.empty())
      Own.splice(Own.begin(), In.Views, In.Views.begin());
    // The first declaration that it meets stands for an undefined global, so
    // each starts with the same questions.
    if (Own.empty())
      findCandidates(
          Own.emplace_back(Index, In.Unit, Flow, Chosen.Models, Contracts).Code,
          In.Unit);
    Work(Own.front().Around);
    std::scoped_lock Lock(Mutex);
    In.Views.splice(In.Views.end(), Own);
  }

  void forEachEntry(
      llvm::ArrayRef<FunctionRef> Entries,
      llvm::function_ref<void(Surroundings &, FunctionRef, RunMaker)> Work) {
    std::vector<Task> Tasks;
    llvm::DenseMap<const int64_t *, size_t> ByBudget;
    for (FunctionRef Entry : Entries) {
      Root &In = *ByUnit.at(Entry.Unit);
      int64_t &Spent = In.StepsByPlace[placeOf(*Entry.Unit, Entry->Loc)];
      auto [Known, IsNew] = ByBudget.try_emplace(&Spent, Tasks.size());
      if (IsNew)
        Tasks.push_back({&In, &Spent});
      Tasks[Known->second].Entries.push_back(Entry);
    }
    inParallel(Tasks, [&](const Task &Each) {
      withView(*Each.In, [&](Surroundings &Around) {
        for (FunctionRef Entry : Each.Entries) {
          const int64_t Before = *Each.Spent;
          Work(Around, Entry, [&](const Context &Order) {
            EntryResult Run =
                (Order.IsVariant ? *Each.Spent : Before) >
                            limit::FunctionSteps &&
                        !Entry->Body.empty()
                    ? skipEntry(Around.Code, Entry, Limit::FunctionSteps)
                    : Runs.run(Each.In->Unit, Around, Order);
            *Each.Spent += Run.Steps;
            return Run;
          });
        }
      });
    });
  }

  void readModules() {
    const llvm::TimeTraceScope Span("Index the flow");
    std::vector<ModuleFlow> Read(Roots.size());
    const std::vector<size_t> Numbers(llvm::seq(Roots.size()).begin(),
                                      llvm::seq(Roots.size()).end());
    inParallel(Numbers, [&](size_t Number) {
      Root &In = Roots[Number];
      withView(In, [&](const Surroundings &Around) {
        In.Candidates = findCandidates(Around.Code, In.Unit);
        Read[Number] = readFlow(Around.Code, In.Unit);
      });
    });
    Flow = FlowIndex(Read);
  }

  /// One copy of each candidate that \p Accepts.
  std::vector<FunctionRef>
  candidates(llvm::function_ref<bool(const FlowNode &)> Accepts) const {
    std::vector<FunctionRef> Found;
    llvm::DenseSet<const FlowNode *> Seen;
    for (const Root &Each : Roots)
      for (FunctionRef Function : Each.Candidates)
        if (const FlowNode *Node = Flow.nodeOf(Function);
            Accepts(*Node) && Seen.insert(Node).second)
          Found.push_back(Function);
    return Found;
  }

  void collect(const EntryResult &Run) {
    llvm::errs() << Run.Dump;
    llvm::append_range(Findings, Run.Findings);
  }

  /// \p Run stands for the real callers of \p Entry.
  void cover(FunctionRef Entry, const EntryResult &Run) {
    std::scoped_lock Lock(Mutex);
    collect(Run);
    llvm::append_range(Views, Run.Views);
    Launches.add(Run);
    for (FunctionRef Each : Run.Visited)
      Reached.insert(Flow.nodeOf(Each));
    noteClean(Entry, Run, [](const LaunchInContext &Each) {
      return Each.Outcome == Verdict::Clean;
    });
  }

  void noteClean(FunctionRef Entry, const EntryResult &Run,
                 llvm::function_ref<bool(const LaunchInContext &)> IsClean) {
    std::map<Verdicts::Key, bool> &Known = Clean[Flow.nodeOf(Entry)];
    auto Note = [&](const LaunchVerdict &Launch, bool Holds) {
      Known.try_emplace({Launch.Where, Launch.Kernel}, true).first->second &=
          Holds;
    };
    for (const LaunchInContext &Each : Run.Launches)
      Note(Each, IsClean(Each));
    for (const LaunchVerdict &Each : Run.Bypassed)
      Note(Each, Each.Outcome == Verdict::Clean);
  }

  void runPrograms() {
    const llvm::TimeTraceScope Span("Run programs");
    std::vector<FunctionRef> Mains;
    for (const Root &Each : Roots)
      llvm::copy_if(
          Each.Candidates, std::back_inserter(Mains),
          [](FunctionRef Function) { return isMain(*Function.Item); });
    forEachEntry(Mains, [&](Surroundings &, FunctionRef Main, RunMaker Run) {
      cover(Main, Run({{Main}}));
    });
  }

  void runUncalled() {
    const llvm::TimeTraceScope Span("Run uncalled functions");
    forEachEntry(candidates([&](const FlowNode &Each) {
                   return Each.Callers.empty() && !Reached.contains(&Each);
                 }),
                 [&](Surroundings &Around, FunctionRef Entry, RunMaker Run) {
                   Judgement Found = judgeFunction(Around, Entry, Run);
                   // An order knows more of a launch than the function alone
                   // does.
                   for (const EntryResult &Order : Found.Orders) {
                     for (const LaunchInContext &Known : Order.Launches)
                       std::erase_if(Found.Alone.Launches,
                                     [&](const LaunchInContext &Each) {
                                       return Each.Outcome !=
                                                  Verdict::Finding &&
                                              Each.Where == Known.Where &&
                                              Each.Kernel == Known.Kernel;
                                     });
                     cover(Entry, Order);
                   }
                   cover(Entry, Found.Alone);
                 });
  }

  /// Runs the functions of one round, and returns those that are still open.
  FlowNodes runNarrowly(llvm::ArrayRef<const FlowNode *> Round) {
    std::vector<FunctionRef> Entries;
    for (const FlowNode *Each : Round)
      Entries.push_back(Each->function());
    llvm::DenseSet<const FlowNode *> Open;
    forEachEntry(
        Entries, [&](Surroundings &Around, FunctionRef Entry, RunMaker Run) {
          const FlowNode *Node = Flow.nodeOf(Entry);
          Judgement Found = judgeFunction(Around, Entry, [&](Context Order) {
            Order.IsNarrow = true;
            EntryResult Result = Run(Order);
            // Only the callers that are in view choose a private function's
            // branch.
            if (!Node->IsExported && !Result.Findings.empty()) {
              Order.HasLostNumbers = true;
              Result = Run(Order);
            }
            return Result;
          });

          std::scoped_lock Lock(Mutex);
          if (Found.isOpen())
            Open.insert(Node);
          noteClean(Entry, Found.Alone,
                    std::mem_fn(&LaunchInContext::isFinallyClean));
          Found.Orders.push_back(std::move(Found.Alone));
          for (EntryResult &Each : Found.Orders) {
            if (!Node->IsExported) {
              std::erase_if(Each.Findings, [&](const rules::Diagnostic &Fault) {
                return Launches.isBypassed(Fault.Result.Where);
              });
              std::erase_if(Each.Launches, [&](const LaunchVerdict &Launch) {
                return Launches.isBypassed(Launch.Where);
              });
            }
            collect(Each);
            Launches.addFaults(Each);
          }
        });
    FlowNodes Ordered;
    for (const FlowNode *Each : Round)
      if (Open.contains(Each))
        Ordered.insert(Each);
    return Ordered;
  }

  /// Whether every way into \p Around passes a function that has it clean.
  bool isCleanFromAllCallers(const Verdicts::Key &Launch,
                             const FlowNode &Around) const {
    FlowNodes Ways;
    Ways.insert(&Around);
    for (size_t Next = 0; Next < Ways.size(); ++Next) {
      const FlowNode &Each = *Ways[Next];
      if (auto Run = Clean.find(&Each); Run != Clean.end()) {
        if (auto Known = Run->second.find(Launch);
            Known != Run->second.end() && Known->second)
          continue;
      }
      if (Each.IsAddressTaken || Each.Callers.empty())
        return false;
      Ways.insert_range(Each.Callers);
    }
    return llvm::any_of(Ways, [&](const FlowNode *Each) {
      auto Run = Clean.find(Each);
      return Run != Clean.end() && Run->second.contains(Launch) &&
             Run->second.at(Launch);
    });
  }

  /// Starts where the launches and the binds stand, and goes on to the callers
  /// for as long as they have a say. An exported function is judged whoever
  /// calls it, and another if the wider runs have left a launch unchecked.
  void widen() {
    const llvm::TimeTraceScope Span("Widen");
    std::set<Place> Unchecked;
    for (const LaunchVerdict &Each : Launches.result().Verdicts)
      if (!Each.Reasons.empty())
        Unchecked.insert(Each.Where);
    FlowNodes Round;
    FlowNodes Needed;
    std::vector<std::pair<Verdicts::Key, const FlowNode *>> InDoubt;
    for (FunctionRef Function :
         candidates([](const FlowNode &) { return true; })) {
      const Program &Code = ByUnit.at(Function.Unit)->code();
      const FlowNode *Node = Flow.nodeOf(Function);
      if (bindsItself(Code, Function))
        Round.insert(Node);
      for (const LaunchVerdict &Each : launchesIn(Code, Function)) {
        Round.insert(Node);
        if (Unchecked.contains(Each.Where)) {
          InDoubt.emplace_back(Verdicts::Key(Each.Where, Each.Kernel), Node);
          Needed.insert_range(FlowIndex::withCallers(*Node));
        }
      }
    }

    for (llvm::DenseSet<const FlowNode *> Passed; !Round.empty();) {
      std::vector<const FlowNode *> Due;
      std::vector<const FlowNode *> Open;
      for (const FlowNode *Each : Round)
        if (!Clean.contains(Each) && Passed.insert(Each).second)
          (Each->IsExported || Needed.contains(Each) ? Due : Open)
              .push_back(Each);
      llvm::append_range(Open, runNarrowly(Due));
      Round.clear();
      for (const FlowNode *Each : Open)
        Round.insert_range(Each->Callers);
    }

    // The instances of a template share the place of a launch.
    std::map<Verdicts::Key, bool> Settled;
    for (const auto &[Launch, Node] : InDoubt)
      Settled.try_emplace(Launch, true).first->second &=
          isCleanFromAllCallers(Launch, *Node);
    for (const auto &[Launch, Holds] : Settled)
      if (Holds)
        Launches.settle(Launch);
  }

  /// A host in another language may launch what nothing here does.
  void runKernels() {
    const llvm::TimeTraceScope Span("Run kernels");
    std::vector<FunctionRef> Kernels;
    std::set<std::pair<Place, llvm::StringRef>> Seen;
    for (const Root &Each : Roots)
      for (const ir::Function &Function : Each.Unit.Functions)
        if (FunctionRef Kernel{&Each.Unit, &Function};
            Function.IsKernel && !Function.IsSystem && !Function.Body.empty() &&
            !Launches.isLaunched(Kernel) &&
            Each.code().effectsOf(Kernel).has(Effects::ReadsCached) &&
            Seen.emplace(placeOf(Each.Unit, Function.Loc), Function.Symbol)
                .second)
          Kernels.push_back(Kernel);
    forEachEntry(Kernels,
                 [&](Surroundings &, FunctionRef Kernel, RunMaker Run) {
                   EntryResult Alone = Run({{Kernel}});
                   // It is still without a launch, and sees no memory that
                   // could be compared.
                   Alone.Visited.clear();
                   Alone.Views.clear();
                   cover(Kernel, Alone);
                 });
  }

  const Settings &Chosen;
  unsigned Jobs;
  SymbolIndex Index;
  FlowIndex Flow;
  ContractIndex Contracts{Index, Flow, Chosen.Models};
  StoredRuns Runs;
  std::deque<Root> Roots;
  llvm::DenseMap<const ir::Module *, Root *> ByUnit;

  std::mutex Mutex;
  llvm::DenseSet<const FlowNode *> Reached;
  /// For each function that had a run: whether that settles a launch.
  llvm::DenseMap<const FlowNode *, std::map<Verdicts::Key, bool>> Clean;
  std::vector<rules::Diagnostic> Findings;
  std::vector<FetchView> Views;
  Verdicts Launches;
};

} // namespace

Exploration explore(llvm::ArrayRef<const ir::Module *> Modules,
                    const Settings &Chosen, unsigned Jobs,
                    const RunCache &Earlier) {
  return Scheduler(Modules, Chosen, Jobs, Earlier).run();
}

} // namespace ttidy::analysis
