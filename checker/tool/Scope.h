// A request and its configuration files -> what to analyse and to report.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_SCOPE_H
#define TEXTURE_TIDY_CHECKER_TOOL_SCOPE_H

#include "checker/config/ConfigurationFinder.h"
#include "checker/driver/inputs/Plan.h"
#include "llvm/ADT/StringSet.h"

namespace ttidy::tool {

/// The rules that a configuration enables; an error if there are none.
llvm::Expected<std::vector<llvm::StringRef>>
enabledRules(const config::Configuration &Settings);

/// One analysis serves all configurations: it runs every rule that one of them
/// enables, and each finding is then judged by the one that governs its file.
class Scope {
public:
  /// Finder must outlive the result.
  static llvm::Expected<Scope> create(const driver::Request &Asked,
                                      config::ConfigurationFinder &Finder);

  const driver::Request &request() const { return Asked; }
  /// Without the excluded files.
  const driver::Plan &plan() const { return Work; }
  /// The project's folder, for paths that must not depend on the checkout.
  const std::string &root() const { return Root; }

  /// Drops the findings that are not wanted, and marks the errors.
  llvm::Error apply(Report &Outcome);

  /// Also if its configuration can't be read.
  bool excludes(llvm::StringRef File);

  /// Whether File lies under the paths that were asked for and analysed.
  bool holds(const Report &Outcome, llvm::StringRef File) const;

  /// Whether the run would have reported such a finding, had there been one.
  bool covers(const Report &Outcome, llvm::StringRef File,
              llvm::StringRef Rule);

private:
  Scope(driver::Request Asked, config::ConfigurationFinder &Finder)
      : Asked(std::move(Asked)), Finder(&Finder) {}

  template <typename Item, typename PathOf>
  llvm::Error dropExcluded(std::vector<Item> &Items, PathOf Path);
  llvm::Error mergeConfigurations();
  llvm::Expected<const config::Configuration *> governing(llvm::StringRef File);
  bool isShown(const config::Configuration &Settings,
               llvm::StringRef File) const;

  driver::Request Asked;
  config::ConfigurationFinder *Finder;
  driver::Plan Work;
  std::string Root;
  unsigned Excluded = 0;
  llvm::StringSet<> Planned, SourceFiles;
  std::vector<const config::Configuration *> InUse;
};

} // namespace ttidy::tool

#endif
