// The whole pipeline, one function an arrow:
//
//   Request -> makePlan -> buildProgram -> checkProgram -> Report
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_ANALYSE_H
#define TEXTURE_TIDY_CHECKER_DRIVER_ANALYSE_H

#include "checker/driver/inputs/Plan.h"
#include "checker/driver/inputs/Request.h"
#include "checker/driver/workers/Confinement.h"
#include "checker/ir/IR.h"
#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace ttidy::driver {

/// Every name that a finding can bear: the rules and `analysis-incomplete`.
std::vector<llvm::StringRef> allCheckNames();

/// Fails on a glob that matches no rule, and if nothing is left.
llvm::Expected<std::vector<llvm::StringRef>>
enabledChecks(const Request &Asked);

struct Program {
  std::vector<ir::Module> Modules;
  std::vector<Failure> Failures;
};

/// Stops after parsing.
llvm::Expected<Program> loadProgram(const Request &Asked, const Plan &Work);

/// Fails on a wrong call; trouble with one input is part of the report.
llvm::Expected<Report> analyse(const Request &Asked, const Plan &Work,
                               SourceCache &Sources);

} // namespace ttidy::driver

#endif
