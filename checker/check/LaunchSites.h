// The launches in the source that may read through a cache, read off the code.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_LAUNCHSITES_H
#define TEXTURE_TIDY_CHECKER_CHECK_LAUNCHSITES_H

#include "checker/program/Program.h"
#include "checker/trace/Trace.h"

namespace ttidy::analysis {

/// The launches by which the instructions of \p Function in [Begin, End)
/// themselves may. A kernel that is not known there has no name.
std::vector<LaunchVerdict> launchesIn(const Program &Code, FunctionRef Function,
                                      uint32_t Begin = 0,
                                      uint32_t End = ir::NoIndex);

/// Finds those in code that was not run, and in all that it calls, each once.
class LaunchSearch {
public:
  explicit LaunchSearch(const Program &Code) : Code(Code) {}
  std::vector<LaunchVerdict> launchesUnder(const SkippedCode &NotRun);

private:
  const Program &Code;
  llvm::DenseSet<const ir::Function *> Seen;
};

} // namespace ttidy::analysis

#endif
