// The frontend's obstacles -> `[analysis-incomplete]` findings.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_INCOMPLETE_H
#define TEXTURE_TIDY_CHECKER_REPORT_INCOMPLETE_H

#include "checker/ir/IR.h"
#include "checker/report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace ttidy {

inline constexpr llvm::StringLiteral IncompleteRule = "analysis-incomplete";

struct Incompleteness {
  /// At most one for each module. An obstacle in a header that several
  /// modules include is told once.
  std::vector<Finding> Findings;
  Gaps Missed;
};

Incompleteness describeObstacles(llvm::ArrayRef<const ir::Module *> Modules);

} // namespace ttidy

#endif
