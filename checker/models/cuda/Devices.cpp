#include "checker/models/cuda/Devices.h"

namespace ttidy::analysis::models {

constexpr int64_t SlotSize = 4;

Devices::Devices(Machine &State)
    : State(State),
      Selection(State.Store.create(ObjectKind::Hidden, State.Terms.always())) {
  Selection->Held->Id = 0;
  Selection->Held->Background = State.Terms.constant(0);
  Known[State.Device] = 0;
  if (State.Device->isConstant())
    Last = State.Device;
}

Target Devices::slot(Condition When) {
  return {When, Selection, State.Terms.constant(SlotSize * State.Thread)};
}

void Devices::choose(Term Number) {
  // A caller that we don't have names one device in all its calls.
  const bool IsInSameCall = llvm::none_of(
      llvm::drop_begin(State.Events.Gaps, GapsThen),
      [](const Gap &Each) { return Each.Why.Why == UnknownReason::Caller; });
  GapsThen = State.Events.Gaps.size();
  bool IsOther = Last && ((State.Here.At == LastBy && IsInSameCall) ||
                          (Last->isConstant() && Number->isConstant()));
  int64_t Fresh =
      IsOther ? *llvm::max_element(llvm::make_second_range(Known)) + 1 : Latest;
  Latest = Known.try_emplace(Number, Fresh).first->second;
  Last = Number;
  State.Device = State.Terms.select(State.Path, Number, State.Device);
  State.HasChosenDevice = true;
  LastBy = State.Here.At;
  State.Store.write(slot(State.Path), SlotSize, State.Terms.constant(Latest));
}

llvm::SmallVector<Case, 2> Devices::current(Condition When) {
  llvm::SmallVector<Case, 2> All = State.Terms.cases(
      State.Store.read(slot(When), SlotSize).first, When, limit::Cases);
  for (Case &Each : All)
    if (!Each.Value->isConstant())
      Each.Value = State.Terms.constant(Latest);
  return All;
}

} // namespace ttidy::analysis::models
