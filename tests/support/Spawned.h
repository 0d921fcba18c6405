// A run of `texture-tidy` that a test can confine, watch and interrupt.
#ifndef TEXTURE_TIDY_TESTS_SUPPORT_SPAWNED_H
#define TEXTURE_TIDY_TESTS_SUPPORT_SPAWNED_H

#include "tests/support/Tool.h"
#include <sys/types.h>

namespace ttidy::test {

struct Surroundings {
  /// Shell commands that run first, such as `ulimit` and `export`.
  std::string Setup;
  bool ErrorsGoToTerminal = false;
};

/// The run has a process group of its own, which ends with this object.
class Spawned {
public:
  Spawned(const ScratchFolder &Folder,
          const std::vector<std::string> &Arguments,
          const Surroundings &Around = {});
  ~Spawned();
  Spawned(const Spawned &) = delete;
  Spawned &operator=(const Spawned &) = delete;

  pid_t id() const { return Process; }
  /// Reads standard error until it holds Text; false if it ends first.
  bool awaitError(llvm::StringRef Text);
  /// Waits until a worker has started and returns it; 0 if none does.
  pid_t awaitWorker() const;
  /// Returns once the run and all its workers are gone. The status of a run
  /// that a signal ended is minus that signal.
  ToolRun finish();

private:
  bool readMore();

  ScratchFolder Captured;
  pid_t Process = 0;
  int ErrorStream = -1;
  std::string Errors;
};

} // namespace ttidy::test

#endif
