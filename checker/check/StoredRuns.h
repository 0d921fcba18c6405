// Runs that are taken from the cache while nothing that they depend on changes.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_STOREDRUNS_H
#define TEXTURE_TIDY_CHECKER_CHECK_STOREDRUNS_H

#include "checker/check/Dependencies.h"
#include "checker/check/RunEntry.h"
#include <mutex>

namespace ttidy::analysis {

class StoredRuns {
public:
  StoredRuns(const SymbolIndex &Index, const Settings &Chosen,
             const RunCache &Earlier);

  /// Gives what `runEntry` would. Thread-safe.
  EntryResult run(const ir::Module &Root, Surroundings &Around,
                  const Context &Entry);
  /// Replaces the runs of each module that had a new one.
  void save() const;

private:
  /// One entry of the cache: the runs that start from one module.
  struct ModuleCache {
    std::mutex Mutex;
    bool IsLoaded = false, HasChanged = false;
    std::map<std::vector<const ir::Module *>, std::string> DigestByStarts;
    std::map<std::string, std::string> Old, Current;
  };

  std::string keyOf(const ir::Module &Root, const Context &Entry,
                    ModuleCache &Own) const;

  const Settings &Chosen;
  const RunCache &Earlier;
  std::optional<Dependencies> Inputs; ///< Unset if nothing is stored.
  llvm::StringMap<const ir::Module *> ByPath;
  std::map<const ir::Module *, ModuleCache> ByModule;
};

} // namespace ttidy::analysis

#endif
