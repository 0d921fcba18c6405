// One line on the terminal that says what a long run is doing.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_PROGRESS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_PROGRESS_H

#include "llvm/ADT/Twine.h"
#include <chrono>

namespace ttidy::driver {

/// Writes nothing unless standard error is a terminal and the run has lasted a
/// second. The line is gone with this object.
class Progress {
public:
  Progress() = default;
  ~Progress() { clear(); }
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  void show(const llvm::Twine &Activity);
  void clear();

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point Start = Clock::now();
  Clock::time_point NextUpdate = Start + std::chrono::seconds(1);
};

/// Makes Ctrl-C and other requests to stop say that the run is incomplete.
void announceInterrupts();

} // namespace ttidy::driver

#endif
