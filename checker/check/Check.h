// IR -> findings: links the modules, interprets them and applies the rules.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_CHECK_H
#define TEXTURE_TIDY_CHECKER_CHECK_CHECK_H

#include "checker/base/Cache.h"
#include "checker/base/FetchView.h"
#include "checker/base/Finding.h"
#include "checker/ir/IR.h"
#include "rules/Registry.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ttidy {

inline llvm::ArrayRef<RuleInfo> allRules() { return AllRules; }

struct OptionInfo {
  llvm::StringRef Key;
  llvm::StringRef Default;
};

/// The keys of `CheckOptions`.
llvm::ArrayRef<OptionInfo> allOptions();
llvm::Error validateOption(llvm::StringRef Key, llvm::StringRef Value);

struct CheckSettings {
  std::set<std::string, std::less<>> EnabledRules;
  /// `CheckOptions`, by key.
  std::map<std::string, std::string, std::less<>> Options;
  unsigned Jobs = 1;
  /// Prints the events of each run to standard error.
  bool DumpsEvents = false;
};

struct CheckResult {
  std::vector<Finding> Findings; ///< Sorted, and not yet merged by cause.
  Coverage Seen;
  std::vector<FetchView> Views; ///< Sorted; only if the settings ask.
};

/// Keeps the result of each entry point between calls.
struct RunCache {
  Cache Store; ///< For one engine and one set of rules and options.
  Cache Saved; ///< While text is on trial: the runs without it. Only read.
  std::vector<std::string> Digests; ///< Of each module's content.
  /// The runs of a part must not displace those of the whole.
  bool KeepsUnused = false;
};

/// Analyses the modules together. Fails only on a wrong option.
llvm::Expected<CheckResult> check(llvm::ArrayRef<const ir::Module *> Modules,
                                  const CheckSettings &Settings,
                                  const RunCache &Earlier = {});

} // namespace ttidy

#endif
