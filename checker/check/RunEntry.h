// One run: interprets an entry point and applies the rules to its trace. This
// is the unit of parallel work. It depends on nothing but its arguments.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_RUNENTRY_H
#define TEXTURE_TIDY_CHECKER_CHECK_RUNENTRY_H

#include "checker/check/Requirements.h"
#include "checker/check/Settings.h"
#include "checker/check/Surroundings.h"
#include "rules/support/Diagnostic.h"

namespace ttidy::analysis {

/// A launch as one run met it.
struct LaunchInContext : LaunchVerdict {
  std::vector<Requirement> Needs;

  /// Whether no caller can change that it is clean.
  bool isFinallyClean() const;
};

/// Plain values, which outlive the run.
struct EntryResult {
  std::vector<rules::Diagnostic> Findings;
  std::vector<LaunchInContext> Launches;
  /// Those that the run went around: clean, unless that choice is in doubt.
  std::vector<LaunchVerdict> Bypassed;
  std::set<Place> AllLaunches; ///< With a texture or not.
  std::set<Place> TracedFetches;
  std::set<Note> UntracedFetches;
  std::set<Note> Limits;

  std::vector<FunctionRef> Visited;
  std::set<Fact> Facts;
  bool BindsCallersMemory = false;
  bool IsComplete = true;
  int64_t Steps = 0;
  std::vector<FetchView> Views; ///< If the settings ask for them.
  std::string Dump;             ///< The events, if the settings ask for them.
};

EntryResult runEntry(Surroundings &Around, const Context &Entry,
                     const Settings &Chosen);

/// What stands for a run that \p Reached keeps from being made.
EntryResult skipEntry(const Program &Code, FunctionRef Entry, Limit Reached);

/// Applies the rules that look at declarations alone.
std::vector<rules::Diagnostic> checkDeclarations(const ir::Module &Unit,
                                                 const Settings &Chosen);

} // namespace ttidy::analysis

#endif
