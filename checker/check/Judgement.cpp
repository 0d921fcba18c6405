#include "checker/check/Judgement.h"
#include "checker/check/CallOrders.h"
#include "checker/check/Reasons.h"

namespace ttidy::analysis {

static std::vector<Requirement> requirementsOf(const EntryResult &Run) {
  std::vector<Requirement> All;
  for (const LaunchInContext &Each : Run.Launches)
    llvm::append_range(All, Each.Needs);
  return All;
}

/// Lists the set-ups that ran, and doubts a texture that they left unmade.
static void noteSetUps(const CallOrders &Orders, const Context &Order,
                       LaunchInContext &Launch) {
  for (FunctionRef Each : Order.Calls) {
    if (Each.Item == Order.Calls.back().Item)
      break;
    if (!makesOwner(*Each.Item, Order.Owner))
      Launch.Assumes.push_back({placeOf(*Each.Unit, Each->Loc),
                                "'" + Each->Name + "' is called first"});
  }
  for (const Requirement &Need : Launch.Needs)
    if (const FunctionRef Binder =
            Need.IsOnAllPaths ? Orders.writerOf(Need) : FunctionRef())
      addReason(Launch,
                {placeOf(*Binder.Unit, Binder->Loc),
                 "its texture may be set up by '" + Binder->Name +
                     "', and no caller among the sources shows how",
                 "pass a file that calls the two, such as a test or an example",
                 "", "unknown-set-up"});
}

bool Judgement::isOpen() const {
  int64_t Steps = Alone.Steps;
  for (const EntryResult &Each : Orders)
    Steps += Each.Steps;
  // Its callers would only spend as much again.
  return Alone.IsComplete &&
         llvm::all_of(Orders, std::mem_fn(&EntryResult::IsComplete)) &&
         Steps <= limit::FunctionSteps &&
         (Alone.BindsCallersMemory ||
          !llvm::all_of(Alone.Launches,
                        std::mem_fn(&LaunchInContext::isFinallyClean)));
}

Judgement judgeFunction(const Surroundings &Around, FunctionRef Entry,
                        RunMaker Run) {
  Judgement Found{Run({{Entry}})};
  if (!Found.Alone.IsComplete)
    return Found;
  CallOrders Orders(
      Around, Entry,
      llvm::any_of(Found.Alone.Launches, [](const LaunchVerdict &Each) {
        return Each.Outcome == Verdict::Unchecked;
      }));
  Orders.require(requirementsOf(Found.Alone));

  // A set-up may in turn need another.
  std::vector<Context> SetUps = Orders.setUps();
  while (!SetUps.empty()) {
    Found.Orders = {Run(SetUps.front())};
    if (!Orders.require(requirementsOf(Found.Orders.front())))
      break;
    SetUps = Orders.setUps();
    Found.Orders.clear();
  }
  for (size_t Next = 0; Next < SetUps.size(); ++Next) {
    if (Next > 0)
      Found.Orders.push_back(Run(SetUps[Next]));
    for (LaunchInContext &Launch : Found.Orders.back().Launches)
      noteSetUps(Orders, SetUps[Next], Launch);
  }
  const bool IsInReach =
      llvm::all_of(Found.Orders, std::mem_fn(&EntryResult::IsComplete));
  for (const Context &Order :
       IsInReach ? Orders.changes() : std::vector<Context>())
    for (LaunchInContext &Launch :
         Found.Orders.emplace_back(Run(Order)).Launches)
      Launch.Assumes.clear();

  std::set<Place> Own;
  for (const LaunchInContext &Each : Found.Alone.Launches)
    Own.insert(Each.Where);
  for (EntryResult &Order : Found.Orders) {
    std::erase_if(Order.Launches, [&](const LaunchInContext &Each) {
      return Each.Outcome != Verdict::Finding && !Own.contains(Each.Where);
    });
    // A set-up is still an entry of its own, for other callers.
    std::erase_if(Order.Visited,
                  [](FunctionRef Each) { return !Each->IsKernel; });
    Order.Bypassed.clear();
  }
  return Found;
}

} // namespace ttidy::analysis
