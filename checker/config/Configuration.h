// The content of a `.texture-tidy` file.
#ifndef TEXTURE_TIDY_CHECKER_CONFIG_CONFIGURATION_H
#define TEXTURE_TIDY_CHECKER_CONFIG_CONFIGURATION_H

#include "checker/config/PathPattern.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <map>
#include <optional>

namespace ttidy::config {

struct Configuration {
  std::string Name;   ///< For messages; empty for the defaults.
  std::string Folder; ///< Where its patterns start.
  bool InheritsParent = false;
  std::string Checks, WarningsAsErrors;
  std::optional<std::string> HeaderFilterRegex, ExcludeHeaderFilterRegex;
  std::vector<PathPattern> Exclude;
  std::vector<std::string> ExtraArgsBefore, ExtraArgs;
  std::map<std::string, std::string, std::less<>> CheckOptions;

  /// Later's globs and patterns come after these, and its values win.
  void append(const Configuration &Later);

  bool excludes(llvm::StringRef Path) const;
  bool showsHeader(llvm::StringRef Path) const;
};

/// An error names the line, and the nearest right name for a wrong one.
llvm::Expected<Configuration>
parseConfiguration(llvm::StringRef Text, llvm::StringRef Name,
                   llvm::StringRef Folder,
                   llvm::ArrayRef<llvm::StringRef> RuleNames);

/// With every key, in a form that reads back the same from Settings.Folder.
void printConfiguration(const Configuration &Settings, llvm::raw_ostream &OS);

llvm::Error verifyRegex(llvm::StringRef Pattern);

} // namespace ttidy::config

#endif
