// The main action:
//
//   Scope -> analyse -> runs -> identify -> baseline -> revision, lines ->
//   merge -> fixes -> outputs
#ifndef TEXTURE_TIDY_CHECKER_TOOL_CHECKFILES_H
#define TEXTURE_TIDY_CHECKER_TOOL_CHECKFILES_H

#include "checker/tool/CommandLine.h"

namespace ttidy::tool {

enum ExitStatus { Finished = 0, WarningsWereErrors = 1, Failed = 2 };

llvm::Expected<ExitStatus> checkFiles(const CommandLine &Call,
                                      config::ConfigurationFinder &Finder);

} // namespace ttidy::tool

#endif
