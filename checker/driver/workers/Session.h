// What the stages of one run share.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_SESSION_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_SESSION_H

#include "checker/base/Cache.h"
#include "checker/driver/workers/Limits.h"
#include "checker/driver/workers/Progress.h"

namespace ttidy::driver {

struct Session {
  unsigned Jobs = 1;
  Limits Allowed;
  Cache Results;
  Progress Display;
  bool HasStored = false;
  std::string CacheTrouble; ///< After a failure nothing more is stored.

  void store(llvm::StringRef Key, llvm::StringRef Content) {
    if (CacheTrouble.empty())
      CacheTrouble = toString(Results.store(Key, Content));
    HasStored = true;
  }
};

} // namespace ttidy::driver

#endif
