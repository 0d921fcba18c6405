// What the stages of one run share.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_SESSION_H
#define TEXTURE_TIDY_CHECKER_DRIVER_SESSION_H

#include "checker/driver/Cache.h"
#include "checker/driver/Limits.h"
#include "checker/driver/Progress.h"

namespace ttidy::driver {

struct Session {
  unsigned Jobs = 1;
  Limits Allowed;
  Cache Results;
  Progress Display;
};

} // namespace ttidy::driver

#endif
