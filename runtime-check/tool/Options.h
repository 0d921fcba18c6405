// The command line.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_TOOL_OPTIONS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_TOOL_OPTIONS_H

#include "runtime-check/report/Filters.h"

namespace ttidy::sanitizer {

enum class ReportFormat { Text, Json, Sarif };

struct Options {
  Settings Passed;
  std::vector<Suppression> Suppressions;
  std::string LogFile;
  int ErrorExitCode = 0;
  bool RequiresChecked = false;
  ReportFormat Format = ReportFormat::Text;
  std::string Answer; ///< Of --help and its like, which run nothing.
  char **Command = nullptr;
};

/// Throws std::invalid_argument with a message for the user.
Options parseOptions(int Count, char **Arguments);

} // namespace ttidy::sanitizer

#endif
