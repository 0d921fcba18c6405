// The outcome of a whole run, which every form of output is written from.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_REPORT_H
#define TEXTURE_TIDY_CHECKER_REPORT_REPORT_H

#include "checker/base/FetchView.h"
#include "checker/base/Finding.h"
#include "checker/base/Fix.h"
#include "llvm/ADT/StringRef.h"
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ttidy {

inline constexpr llvm::StringLiteral IncompleteRule = "analysis-incomplete";

/// What stays of a finding when code moves or a message is reworded. Users'
/// baselines hold these, so their meaning must not change within a version.
struct FindingKey {
  std::string File; ///< From the source root.
  std::string Rule;
  std::string Function;
  std::string Code; ///< See Statement::Code.
  auto operator<=>(const FindingKey &) const = default;
};

struct ReportedFinding : Finding {
  bool IsError = false;  ///< Promoted by `--warnings-as-errors`.
  bool IsRepeat = false; ///< Another finding has the same cause.
  /// The note that it leaves on the finding that stands for it, if any.
  std::string AsRepeat;
  /// It is left out while a rule's finding names its place.
  bool YieldsToFault = false;
  FindingKey Key;
  FindingKey KeyToSemicolon; ///< See Statement::CodeToSemicolon.
  std::string Fingerprint;   ///< Unique in a run.
  Fix Repair;
  bool IsConfirmed = false; ///< The sanitizer saw it on a GPU.
  std::string WhyUnfixed;   ///< Set if Repair's edits had to be dropped.
};

/// What a list of errors may name besides rules.
inline constexpr llvm::StringRef Impacts[] = {"wrong", "fragile"};

/// Empty for what only says that something was not checked.
inline llvm::StringRef impactOf(const Finding &F) {
  return F.Rule == IncompleteRule ? llvm::StringRef() : Impacts[F.IsFragile];
}

/// The place of a finding, and those of its notes.
inline std::vector<Place> placesOf(const Finding &F) {
  std::vector<Place> Places{F.Where};
  for (const Note &N : F.Notes)
    Places.push_back(N.Where);
  return Places;
}

inline size_t countLaunches(const Coverage &Seen, Verdict Outcome) {
  return std::ranges::count(Seen.Verdicts, Outcome, &LaunchVerdict::Outcome);
}

/// The clean launches that need something of a caller outside the sources.
inline size_t countAssuming(const Coverage &Seen) {
  return std::ranges::count_if(Seen.Verdicts, [](const LaunchVerdict &Each) {
    return Each.Outcome == Verdict::Clean && !Each.Assumes.empty();
  });
}

/// An input that could not be read or analysed at all.
struct Failure {
  std::string Path;
  std::string Reason;
};

/// What a file cost that was not in the cache.
struct ReadingTime {
  uint32_t Milliseconds = 0;
  std::string Path;
  auto operator<=>(const ReadingTime &) const = default;
};

/// What kept part of the code from the analysis.
struct Gaps {
  unsigned IncompleteFiles = 0;
  std::vector<Note> InactiveCode;   ///< The message is the condition.
  std::vector<Note> MissingHeaders; ///< The message is the header.
  std::vector<Note> CompileErrors;
  std::vector<Note> FirstErrors;      ///< Those before any repair.
  std::vector<Note> KernelsInStrings; ///< The message is the fetch.
  std::vector<Note> SwallowedLines;
  /// For each file that was read, whether a unit that has it met an obstacle.
  std::map<std::string, bool> IsReadInPart;
};

/// What the sanitizer's runs say of a launch.
enum class InRuns : uint8_t { NeverRan, Clean, Unchecked, Finding };

struct Report {
  std::vector<ReportedFinding> Findings; ///< Sorted.
  unsigned Files = 0;                    ///< Those that were analysed.
  unsigned Suppressed = 0;               ///< By comments.
  unsigned ExcludedFiles = 0;
  unsigned UntexturedFiles = 0; ///< Left out with their programs.
  unsigned Filtered = 0;        ///< By their file, their lines or their age.
  unsigned Baselined = 0;
  /// Baseline entries that were looked for and not found.
  std::vector<Note> Gone;
  Coverage Seen;
  /// One for each of Seen.Verdicts, if runs were given.
  std::vector<InRuns> OnGpu;
  std::vector<FetchView> Views; ///< Sorted; only if they were asked for.
  Gaps Missed;
  /// What `analysis-incomplete` would have said, if it is off.
  std::vector<Note> Unwarned;
  std::vector<Failure> Failures;
  std::vector<ReadingTime> Times;
  /// Of each user's file, as each unit that has it read it.
  std::map<std::string, std::set<uint64_t>> TextHashes;
  /// Suppression blocks that lack their other end.
  std::vector<Place> UnpairedSuppressions;
};

/// The launches that the checker left open, and of which the runs say \p What.
inline std::vector<const LaunchVerdict *> uncheckedThat(const Report &Outcome,
                                                        InRuns What) {
  std::vector<const LaunchVerdict *> Found;
  for (size_t At = 0; At < Outcome.OnGpu.size(); ++At)
    if (Outcome.OnGpu[At] == What &&
        Outcome.Seen.Verdicts[At].Outcome == Verdict::Unchecked)
      Found.push_back(&Outcome.Seen.Verdicts[At]);
  return Found;
}

} // namespace ttidy

#endif
