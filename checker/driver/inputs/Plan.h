// A request -> what to parse, and with which flags.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_PLAN_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_PLAN_H

#include "checker/driver/inputs/Request.h"
#include "checker/frontend/job/CompileJob.h"
#include "checker/report/Report.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace ttidy::driver {

struct Unit {
  frontend::CompileJob Job;
  bool PerThreadDefaultStream = false;
  bool RestrictsKernels = false;
  bool IsOutsideBuild = false; ///< The database lists others of its kind.
  std::vector<std::string> FlagProblems; ///< In the database's command.
};

struct Plan {
  std::vector<Unit> Sources;
  std::vector<Unit> Headers; ///< For those that no source includes.
  std::vector<Failure> Failures;
  /// What the database lists and a build has yet to generate.
  std::vector<std::string> Unbuilt;
  /// The project's CUDA files that the database lacks. They are among the
  /// Headers, since a source may include them.
  std::vector<std::string> Unlisted;
  bool IsPart = false; ///< Of a plan that was just analysed.
};

/// Compiler flags of one file, which go around all its others.
struct OwnFlags {
  std::vector<std::string> Before, After;
};
using OwnFlagsOf = llvm::function_ref<OwnFlags(llvm::StringRef Path)>;

/// Fails on a wrong call; an input that can't be read is one of the Failures.
llvm::Expected<Plan> makePlan(const Request &Asked, OwnFlagsOf FlagsOf = {});

} // namespace ttidy::driver

#endif
