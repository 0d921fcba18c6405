// The limits that a worker process lives under, and how its end is explained.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_CONFINEMENT_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_CONFINEMENT_H

#include "checker/driver/workers/Limits.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>
#include <sys/types.h>

namespace ttidy::driver {

/// The bytes that `ulimit` lets this process map; huge if it sets no cap.
uint64_t memoryCap();

/// Real code nests deeper than a thread's usual stack allows.
void runOnBigStack(llvm::function_ref<void()> Task);

/// For a new child of Parent, on a big stack. From here on it dies without a
/// word when it crashes or runs out of memory, and when Parent ends.
void confine(pid_t Parent, const Limits &Allowed);

/// Ends this process once it has computed for that much longer.
void allowSeconds(uint64_t Seconds);

/// Completes "the parser ..." for a status that `waitpid` gave.
std::string explainEnd(int Status, const Limits &Allowed);

} // namespace ttidy::driver

#endif
