// Runs tasks in child processes, so that a crash or a runaway costs one task.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_WORKERS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_WORKERS_H

#include "checker/driver/workers/Limits.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace ttidy::driver {

struct Batch {
  size_t Tasks = 0;
  unsigned Jobs = 1;
  Limits Allowed; ///< For each task.
  /// Called in a child, which sees the memory of the caller as it was when the
  /// child started. A child serves many tasks and keeps its state between them.
  llvm::function_ref<std::string(size_t Task)> Perform;
  /// Called in the parent, once for each task, in any order. An error says what
  /// happened to the child, as in "crashed".
  llvm::function_ref<void(size_t Task, llvm::Expected<std::string>)> Receive;
  /// Called in the parent a few times a second, with the oldest running task.
  llvm::function_ref<void(size_t Task)> Wait;
};

/// No other thread of the caller may be at work. No child outlives the call.
void runInWorkers(const Batch &Work);

} // namespace ttidy::driver

#endif
