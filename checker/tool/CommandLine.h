// The arguments of `texture-tidy` -> what to do.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_COMMANDLINE_H
#define TEXTURE_TIDY_CHECKER_TOOL_COMMANDLINE_H

#include "checker/config/ConfigurationFinder.h"
#include "checker/driver/inputs/Request.h"
#include "checker/report/formats/Summary.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <string>

namespace ttidy::tool {

enum class Action {
  Check,
  ListChecks,
  Explain,
  DumpConfig,
  DumpIR,
  Serve,
  Init
};

enum class Format { Text, JSON, SARIF, GitHub, GitLab, HTML };

enum class Service { None, GitHub, GitLab };

struct CommandLine {
  Action Does = Action::Check;
  driver::Request Asked; ///< Without what the configuration decides.
  config::Choices Configured;
  std::string RuleToExplain;
  Verbosity Detail = Verbosity::Normal;
  std::optional<bool> UseColor; ///< Unset leaves it to the terminal.
  Format ReportFormat = Format::Text;
  std::string ReportFile = "-";
  bool Fixes = false; ///< Any of the three options for that was given.
  bool FixesNotes = false;
  bool PrintsPatch = false; ///< In place of writing the files.
  /// These are empty unless given.
  std::string FixesFile, BaselineFile, NewBaselineFile, TraceFile;
  std::string HeaderFolder; ///< For a migration.
  std::string SourceRoot, LineFilter, Revision;
  std::vector<std::string> RunFiles;
  Service JobFor = Service::None; ///< What `--init` writes a job for.
};

/// Returns nothing after saying what is wrong. `--help` and `--version` print
/// their text and exit.
std::optional<CommandLine>
parseCommandLine(llvm::ArrayRef<const char *> Arguments);

} // namespace ttidy::tool

#endif
