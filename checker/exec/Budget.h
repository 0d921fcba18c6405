// Bounds the work of one run, and of parts of it, by counts.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_BUDGET_H
#define TEXTURE_TIDY_CHECKER_EXEC_BUDGET_H

#include "checker/exec/Machine.h"

namespace ttidy::analysis {

class Budget {
public:
  /// Work in a higher rank is not charged to the lower ones that it is called
  /// from, so that a wrapper's allowance doesn't cut texture code short.
  enum Rank : uint8_t { Computing, Device, Textures };

  /// While it lives, work stops at these two limits.
  class Allowance {
  public:
    Allowance(Budget &Whole, Rank Importance, Limit Steps, Limit Work);
    Allowance(const Allowance &) = delete;
    Allowance &operator=(const Allowance &) = delete;
    ~Allowance();

    /// The limit of its own that has been reached, if one has.
    std::optional<Limit> reached() const;
    int64_t workDone() const {
      return Whole.State.Terms.workDone() - FirstWork;
    }

  private:
    friend class Budget;
    /// The enclosing one, if that pays for this one too.
    const Allowance *chargedTo() const {
      return Outer && Outer->Importance >= Importance ? Outer : nullptr;
    }

    Budget &Whole;
    Allowance *Outer;
    Rank Importance;
    Limit StepLimit, WorkLimit;
    int64_t FirstStep, FirstWork;
    /// Where it ends, or one that it is charged to if that is sooner.
    int64_t LastStep, LastWork;
  };

  explicit Budget(Machine &State);

  /// Leaves the run fewer operations on conditions than the usual limit.
  void limitWork(int64_t Most) {
    MostWork = Most;
    limitAlgebra();
  }

  /// Counts one instruction, and says whether it may run.
  [[nodiscard]] bool spend();
  /// Why no more may run, if that is so.
  std::optional<Limit> reached() const;
  /// The same for the run as a whole, which then ends.
  std::optional<Limit> entryLimit() const;
  int64_t steps() const { return Steps; }

private:
  void limitAlgebra();

  Machine &State;
  int64_t Steps = 0;
  int64_t MostWork = limit::EntryWork;
  bool IsOutOfMemory = false;
  Allowance *Innermost = nullptr;
};

} // namespace ttidy::analysis

#endif
