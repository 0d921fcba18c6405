// Joins what the runs say of each launch and fetch in the source.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_VERDICTS_H
#define TEXTURE_TIDY_CHECKER_CHECK_VERDICTS_H

#include "checker/check/RunEntry.h"

namespace ttidy::analysis {

class Verdicts {
public:
  void add(const EntryResult &Run);
  /// From now on, a launch whose set-up was in view of every run can only turn
  /// out faulty. What a retry loses says nothing of its real callers.
  void beginRetries();
  /// Adds what \p Unit holds, so that nothing that no run met goes unmentioned.
  void addSource(const Program &Code, const ir::Module &Unit);
  /// Whether a run or a source that was added launches an instance of it.
  bool isLaunched(FunctionRef Kernel) const {
    return UsedKernels.contains(placeOf(*Kernel.Unit, Kernel->Loc));
  }
  Coverage result() const;

private:
  /// By place and kernel.
  using Table = std::map<std::pair<Place, std::string>, LaunchVerdict>;
  static void join(Table &Into, const LaunchVerdict &Launch);

  Table Met, Bypassed, Written;
  std::set<Place> AllLaunches, WrittenLaunches, AllFetches, Traced;
  std::set<Note> Untraced, Limits;
  std::set<Note> FetchingKernels;
  std::set<Place> UsedKernels;
  std::map<Place, Reason> MissingSetUps;
  std::set<Place> SetUpInView, SetUpByCaller, Judged;
};

} // namespace ttidy::analysis

#endif
