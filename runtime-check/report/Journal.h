// The file through which checked processes tell the launcher what they found. A
// finding is in it at once, so that it outlives a crash. It starts with
// counters, which all processes map; records follow, one line of JSON each.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_JOURNAL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_JOURNAL_H

#include "runtime-check/report/Finding.h"
#include <array>
#include <map>
#include <optional>

namespace ttidy::sanitizer {

/// What the launcher passes down.
struct Settings {
  std::string JournalPath;
  std::string Cupti; ///< For dlopen, unless the program has loaded its own.
  RuleSet Enabled = RuleSet::defaults();
  std::vector<std::string> Included, Excluded; ///< Kernel filters.
  uint64_t ShadowLimit = UINT64_MAX;
  bool ListsSites = false; ///< Which takes the stack of every launch.
};
inline constexpr const char *SettingsVariable = "TEXTURE_SANITIZER_SETTINGS";

/// Starts as Coverage does.
enum class Tally : uint8_t {
  Instrumented,
  Cleared,
  Compared,
  Unchecked,
  Awaited,
  Excluded,
  Processes,
  LostCalls,    ///< Of CUDA, that could not be followed.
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
  bool IsRemark = false; ///< They were checked, but only by comparing bytes.
};

/// One kernel at one place in the program.
struct LaunchSite {
  Frame Call;
  std::string Kernel;
  std::array<uint64_t, CoverageKinds> Launches{};
};

/// A source file, and when a binary that has lines of it was written.
struct SourceUse {
  std::string File;
  FileTime Built = 0;
  std::string Path; ///< Absolute; empty if File can't be made so.
};

struct Results {
  std::vector<Finding> Findings;
  std::vector<Gap> Gaps, Remarks;
  std::vector<LaunchSite> Sites;
  uint64_t Tallies[TallyKinds] = {};
  uint64_t Suppressed = 0;
  std::map<std::string, SourceUse> Sources; ///< The oldest use of each file.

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
std::string siteKey(const LaunchSite &S);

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
  uint64_t add(const LaunchSite &S);
  uint64_t add(const SourceUse &U);
  /// A record whose count falls to 0 is left out.
  void repeat(uint64_t Record, int64_t Times = 1);

  void count(Tally T, int Change = 1);
  void raise(Tally T, uint64_t Value);

  /// Merges what several processes found at one site.
  Results read() const;

private:
  template <typename Item> uint64_t append(const Item &Content);

  std::string Path;
  uint64_t *Counters = nullptr;
};

} // namespace ttidy::sanitizer

#endif
