// A path -> the configuration that governs it.
#ifndef TEXTURE_TIDY_CHECKER_CONFIG_CONFIGURATIONFINDER_H
#define TEXTURE_TIDY_CHECKER_CONFIG_CONFIGURATIONFINDER_H

#include "checker/config/Configuration.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace ttidy::config {

inline constexpr llvm::StringLiteral FileName = ".texture-tidy";

/// What the command line says of the configuration.
struct Choices {
  std::optional<std::string> Text; ///< Of `--config`.
  std::optional<std::string> File; ///< Of `--config-file`; absolute.
  Configuration Overrides;
};

class ConfigurationFinder {
public:
  /// RuleNames are all that globs may match.
  ConfigurationFinder(Choices Chosen, llvm::StringRef WorkingDirectory,
                      std::vector<llvm::StringRef> RuleNames);

  /// Folder is absolute. Folders with one configuration get one pointer, which
  /// lives as long as the finder. No file is read inside an excluded folder.
  llvm::Expected<const Configuration *> forFolder(llvm::StringRef Folder);
  llvm::Expected<const Configuration *> forFile(llvm::StringRef Path);

private:
  llvm::Expected<Configuration> read(llvm::StringRef Path) const;
  llvm::Error readChosen();
  /// What the files say; null if there are none.
  llvm::Expected<const Configuration *> fromFiles(llvm::StringRef Folder);

  Choices Chosen;
  std::string WorkingDirectory;
  std::vector<llvm::StringRef> RuleNames;
  std::optional<Configuration> Explicit;
  std::deque<Configuration> Files;
  llvm::StringMap<const Configuration *> ByFolder;
  std::map<const Configuration *, Configuration> Effective;
};

} // namespace ttidy::config

#endif
