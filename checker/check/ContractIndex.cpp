#include "checker/check/ContractIndex.h"
#include "checker/exec/HostInterpreter.h"

namespace ttidy::analysis {

/// Keeps what both say. Returns whether they name the same pointer.
static bool join(Contract &Into, const Contract &Other) {
  for (Contract::Part Contract::*Each :
       {&Contract::Size, &Contract::Width, &Contract::Height, &Contract::Pitch})
    if (Into.*Each != Other.*Each)
      Into.*Each = {};
  return Into.Pointer == Other.Pointer && Into.IsSurface == Other.IsSurface &&
         (Into.Shape == Layout::Array) == (Other.Shape == Layout::Array);
}

const Program &ContractIndex::programOf(FunctionRef Function) {
  return Programs
      .try_emplace(Function.Unit, Index, *Function.Unit, Models.roles())
      .first->second;
}

const std::optional<ContractIndex::ByHandle> &
ContractIndex::madeBy(FunctionRef Maker) {
  auto [Entry, IsNew] = Made.try_emplace(Maker.Item);
  std::optional<ByHandle> &Found = Entry->second;
  if (!IsNew)
    return Found;
  const Program &Code = programOf(Maker);
  auto State = std::make_unique<Machine>();
  World Shared(*State, Code, Models);
  Shared.Work.limitWork(limit::DeviceHelperWork);
  HostInterpreter(Shared).runEntries(Maker);
  if (!State->Events.IsComplete)
    return Found;
  ByHandle &All = Found.emplace();
  for (ir::NameId Field : Code.footprintOf(Maker).Repointed) {
    State->Terms.allowWork(limit::RuleWork);
    for (const Contract &Kept : contractsIn(*State, Field))
      All.emplace(Field, Kept);
  }
  return Found;
}

std::optional<Contract> ContractIndex::find(ir::NameId Handle) {
  std::optional<Contract> Found;
  for (const FlowNode *Each : Flow.repointersOf(Handle)) {
    const FunctionRef Maker = Each->function();
    const Effects &Does = programOf(Maker).effectsOf(Maker);
    if (!Does.has(Effects::Binds) || Does.has(Effects::Fetches) ||
        isMain(*Maker.Item))
      continue;
    const std::optional<ByHandle> &All = madeBy(Maker);
    if (!All)
      return std::nullopt;
    for (const Contract &Kept :
         llvm::make_second_range(llvm::make_range(All->equal_range(Handle)))) {
      if (!Found)
        Found = Kept;
      if (!join(*Found, Kept))
        return std::nullopt;
    }
  }
  if (!Found)
    return std::nullopt;
  // A class that passes its pointers round picks the handle to go with them.
  for (const FlowNode *Each : Flow.repointersOf(Found->PointerField)) {
    const FunctionRef Mover = Each->function();
    const Program &Code = programOf(Mover);
    const Effects &Does = Code.effectsOf(Mover);
    if (!Mover->IsConstructor && !Mover->IsDestructor &&
        !Does.has(Effects::Allocates) &&
        (!Does.has(Effects::UsesDevice) || Does.has(Effects::Launches)) &&
        !Code.footprintOf(Mover).Written.contains(Handle))
      return std::nullopt;
  }
  return Found;
}

const Contract *ContractIndex::of(ir::NameId Handle) {
  const std::scoped_lock Lock(Mutex);
  auto [Entry, IsNew] = Known.try_emplace(Handle);
  if (IsNew)
    Entry->second = find(Handle);
  const std::optional<Contract> &Found = Entry->second;
  return Found ? &*Found : nullptr;
}

} // namespace ttidy::analysis
