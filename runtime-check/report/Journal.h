// The file through which checked processes tell the launcher what they found. A
// finding is in it at once, so that it outlives a crash. It starts with
// counters, which all processes map; records follow, one line of JSON each.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_JOURNAL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_JOURNAL_H

#include "runtime-check/report/Finding.h"
#include <optional>

namespace ttidy::sanitizer {

/// What the launcher passes down.
struct Settings {
  std::string JournalPath;
  RuleSet Enabled = RuleSet::defaults();
  std::vector<std::string> Included, Excluded; ///< Kernel filters.
  uint64_t ShadowLimit = UINT64_MAX;
};
inline constexpr const char *SettingsVariable = "TEXTURE_SANITIZER_SETTINGS";

/// Starts as Coverage does.
enum class Tally : uint8_t {
  Instrumented,
  Cleared,
  Compared,
  Unchecked,
  Awaited,
  Processes,
  LostCalls, ///< Of CUDA, that could not be followed.
  Excluded,
  ShadowBytes,  ///< The most for one launch.
  WatchedBytes, ///< Likewise.
  Records,
};
constexpr size_t TallyKinds = static_cast<size_t>(Tally::Records) + 1;

struct Gap {
  std::string Text;
  uint64_t Count = 1;
  /// If there are any, it counts launches, and Text speaks of each as "it".
  std::vector<std::string> Kernels;
};

struct Results {
  std::vector<Finding> Findings;
  std::vector<Gap> Gaps;
  uint64_t Tallies[TallyKinds] = {};
  uint64_t Suppressed = 0;

  uint64_t operator[](Tally T) const { return Tallies[static_cast<size_t>(T)]; }
  uint64_t checked() const {
    return (*this)[Tally::Instrumented] + (*this)[Tally::Cleared] +
           (*this)[Tally::Compared];
  }
  uint64_t launches() const {
    return checked() + (*this)[Tally::Unchecked] + (*this)[Tally::Excluded];
  }
  /// What --require-checked asks for.
  bool isComplete() const {
    return checked() && !(*this)[Tally::Unchecked] &&
           !(*this)[Tally::LostCalls];
  }
};

/// Findings with the same key are one finding. Its frames must be filled.
std::string siteKey(const Finding &F);

class Journal {
public:
  /// The file must exist. Throws std::system_error.
  explicit Journal(const std::string &Path);
  Journal(const Journal &) = delete;
  Journal &operator=(const Journal &) = delete;
  ~Journal();

  /// These return the record's number, for repeat.
  uint64_t add(const Finding &F);
  uint64_t add(const Gap &G);
  void repeat(uint64_t Record);

  void count(Tally T, int Change = 1);
  void raise(Tally T, uint64_t Value);

  /// Merges what several processes found at one site.
  Results read() const;

private:
  uint64_t newRecord();
  void append(const std::string &Line) const;

  std::string Path;
  uint64_t *Counters = nullptr;
};

} // namespace ttidy::sanitizer

#endif
