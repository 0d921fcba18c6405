// What CUDA 12 and 13 reject in a migrated project, and has to be ported by
// hand.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_LEFTOVERS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_LEFTOVERS_H

#include "checker/base/Finding.h"
#include "llvm/ADT/StringRef.h"

namespace ttidy::migrate {

struct Leftover {
  Place Where;
  std::string Name;
  llvm::StringRef Advice;
};

/// \p Text ends in a null.
std::vector<Leftover> findLeftovers(const std::string &Path,
                                    llvm::StringRef Text);

bool isBuildFile(llvm::StringRef Path);
/// The architectures that a build file names, and CUDA 13 has dropped.
std::vector<Leftover> findOldArchitectures(const std::string &Path,
                                           llvm::StringRef Text);

} // namespace ttidy::migrate

#endif
