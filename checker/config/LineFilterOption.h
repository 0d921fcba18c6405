// The value of `--line-filter` -> files and lines.
#ifndef TEXTURE_TIDY_CHECKER_CONFIG_LINEFILTEROPTION_H
#define TEXTURE_TIDY_CHECKER_CONFIG_LINEFILTEROPTION_H

#include "checker/report/filters/LineFilter.h"
#include "llvm/Support/Error.h"

namespace ttidy::config {

/// clang-tidy's form, in JSON or YAML. An empty list filters nothing.
llvm::Expected<std::vector<FileLines>> parseLineFilter(llvm::StringRef Text);

} // namespace ttidy::config

#endif
