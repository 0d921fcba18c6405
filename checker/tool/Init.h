// `--init`: a project -> the files of a strict gate that it passes today.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_INIT_H
#define TEXTURE_TIDY_CHECKER_TOOL_INIT_H

#include "checker/tool/CheckFiles.h"

namespace ttidy::tool {

/// Writes into the working directory, and keeps each file that exists.
llvm::Expected<ExitStatus> initialize(CommandLine Call,
                                      config::ConfigurationFinder &Finder);

} // namespace ttidy::tool

#endif
