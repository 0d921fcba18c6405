#include "checker/exec/Budget.h"

namespace ttidy::analysis {

Budget::Allowance::Allowance(Budget &Whole, Rank Importance, Limit Steps,
                             Limit Work)
    : Whole(Whole), Outer(Whole.Innermost), Importance(Importance),
      StepLimit(Steps), WorkLimit(Work), FirstStep(Whole.Steps),
      FirstWork(Whole.State.Terms.workDone()),
      LastStep(FirstStep + infoOf(Steps).Value),
      LastWork(FirstWork + infoOf(Work).Value) {
  if (const Allowance *Payer = chargedTo()) {
    LastStep = std::min(LastStep, Payer->LastStep);
    LastWork = std::min(LastWork, Payer->LastWork);
  }
  Whole.Innermost = this;
  Whole.limitAlgebra();
}

Budget::Allowance::~Allowance() {
  int64_t Steps = Whole.Steps - FirstStep;
  for (Allowance *Spared = Outer; Spared && Spared->Importance < Importance;
       Spared = Spared->Outer) {
    Spared->FirstStep += Steps;
    Spared->LastStep += Steps;
    Spared->FirstWork += workDone();
    Spared->LastWork += workDone();
  }
  Whole.Innermost = Outer;
  Whole.limitAlgebra();
}

std::optional<Limit> Budget::Allowance::reached() const {
  if (Whole.Steps - FirstStep > infoOf(StepLimit).Value)
    return StepLimit;
  if (workDone() >= infoOf(WorkLimit).Value)
    return WorkLimit;
  return std::nullopt;
}

Budget::Budget(Machine &State) : State(State) { limitAlgebra(); }

void Budget::limitAlgebra() {
  State.Terms.allowWork(
      std::min(MostWork, Innermost ? Innermost->LastWork : Infinity) -
      State.Terms.workDone());
}

bool Budget::spend() {
  constexpr int64_t StepsBetweenWeighings = 1024;
  if (++Steps % StepsBetweenWeighings == 0)
    IsOutOfMemory = State.bytesUsed() >> 20 >= limit::EntryMebibytes;
  return !IsOutOfMemory && Steps <= limit::EntrySteps &&
         !State.Terms.isExhausted() &&
         (!Innermost || Steps <= Innermost->LastStep);
}

std::optional<Limit> Budget::entryLimit() const {
  if (IsOutOfMemory)
    return Limit::EntryMebibytes;
  if (Steps > limit::EntrySteps)
    return Limit::EntrySteps;
  if (State.Terms.workDone() >= MostWork)
    return Limit::EntryWork;
  return std::nullopt;
}

std::optional<Limit> Budget::reached() const {
  std::optional<Limit> Found = entryLimit();
  if (Innermost && Steps <= Innermost->LastStep && !State.Terms.isExhausted())
    return Found;
  for (const Allowance *Each = Innermost; Each && !Found;
       Each = Each->chargedTo())
    Found = Each->reached();
  return Found;
}

} // namespace ttidy::analysis
