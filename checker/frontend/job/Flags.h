// A job's flags -> the command line that Clang is given.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_JOB_FLAGS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_JOB_FLAGS_H

#include "checker/frontend/job/CompileJob.h"
#include "checker/source/Includes.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>

namespace ttidy::frontend {

enum class Language : uint8_t { C, Cxx, Cuda };
enum class Pass : uint8_t { Host, Device };

/// What a job's flags say about how its source reads. No other flag is kept,
/// so a compile database can't load a plugin, write a file or run a program.
struct Flags {
  std::vector<std::string> Kept;
  /// Those of Kept that may change how the system's headers read, or ours.
  std::vector<std::string> KeptForLibraries;
  bool HasRelativePaths = false; ///< Among those.
  /// Absolute: the folders of `-iquote` and `-I`, and those of `-isystem`.
  std::vector<std::string> OwnFolders, SystemFolders;
  std::vector<std::string> ForcedIncludes;
  std::optional<Language> StatedLanguage;
  std::string CStandard = "gnu11";
  std::string CxxStandard = "gnu++17";
  unsigned Architecture = 0;   ///< The highest that is named: 750 for sm_75.
  char ArchitectureSuffix = 0; ///< The `a` of sm_90a.
  bool PerThreadDefaultStream = false;
  std::string ToolkitHeaders; ///< Empty for the bundled declarations.
  unsigned ToolkitVersion = 0;
  /// What the bundled declarations present themselves as; 0 if nothing says.
  unsigned CudaVersion = 0;
  unsigned GccVersion = 0; ///< The host compiler's major version, if known.
  bool KeepsClangMacros = false;
};

/// Fails if the job names a toolkit that isn't one.
llvm::Expected<Flags> readFlags(const CompileJob &Job);

std::vector<std::string> commandLine(const Flags &Given, Language Lang,
                                     Pass Side, llvm::StringRef Path);

/// Where the includes of the job's file are looked for.
source::SearchPath searchPathOf(const CompileJob &Job, const Flags &Given);

/// Those that only the device pass has, with their values.
std::map<std::string, std::string> deviceMacros(const Flags &Given);

} // namespace ttidy::frontend

#endif
