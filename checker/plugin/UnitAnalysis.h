// One translation unit -> its findings, for all the rules at once.
#ifndef TEXTURE_TIDY_CHECKER_PLUGIN_UNITANALYSIS_H
#define TEXTURE_TIDY_CHECKER_PLUGIN_UNITANALYSIS_H

#include "checker/check/Check.h"
#include "checker/report/Report.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace ttidy::plugin {

struct UnitFacts {
  std::string MainFile;
  bool HasErrors = false;
  bool PerThreadDefaultStream = false;
};

/// What the analysis left out is among the findings, under IncompleteRule.
llvm::Expected<std::vector<ReportedFinding>>
analyseUnit(clang::ASTContext &Context, const UnitFacts &Facts,
            const CheckSettings &Settings);

} // namespace ttidy::plugin

#endif
