// Joins what the runs say of each launch and fetch in the source.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_VERDICTS_H
#define TEXTURE_TIDY_CHECKER_CHECK_VERDICTS_H

#include "checker/check/RunEntry.h"

namespace ttidy::analysis {

class Verdicts {
public:
  using Key = std::pair<Place, std::string>; ///< The place and the kernel.

  /// Of a run that stands for real callers.
  void add(const EntryResult &Run);
  /// Of a run within them. What it loses says nothing of what they do.
  void addFaults(const EntryResult &Run);
  /// The launch is clean whatever the wider runs lost.
  void settle(const Key &Launch) { Settled.insert(Launch); }
  bool isBypassed(const Place &Launch) const;
  /// Adds what \p Unit holds, so that nothing that no run met goes unmentioned.
  void addSource(const Program &Code, const ir::Module &Unit);
  /// Whether a run or a source that was added launches an instance of it.
  bool isLaunched(FunctionRef Kernel) const {
    return UsedKernels.contains(placeOf(*Kernel.Unit, Kernel->Loc));
  }
  Coverage result() const;

private:
  using Table = std::map<Key, LaunchVerdict>;
  static void join(Table &Into, const LaunchVerdict &Launch);

  Table Met, Bypassed, Written;
  std::set<Place> AllLaunches, WrittenLaunches, AllFetches, Traced;
  std::set<Note> Untraced, Limits;
  std::set<Note> FetchingKernels;
  std::set<Place> UsedKernels;
  std::set<Key> Settled;
};

} // namespace ttidy::analysis

#endif
