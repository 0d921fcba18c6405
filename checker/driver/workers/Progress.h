// Says what a long run is doing.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_PROGRESS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_PROGRESS_H

#include "llvm/ADT/Twine.h"
#include <chrono>

namespace ttidy::driver {

/// On a terminal the line appears after a second, and is gone with this object.
class Progress {
public:
  using Clock = std::chrono::steady_clock;

  Progress();
  ~Progress() { clear(); }
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  void show(const llvm::Twine &Activity, Clock::time_point Now = Clock::now());
  void clear();

  /// Whether a log gets a line twice a minute.
  bool WritesLog = false;

private:
  Clock::time_point NextUpdate = Clock::now() + std::chrono::seconds(1);
};

/// Makes Ctrl-C and other requests to stop say that the run is incomplete.
void announceInterrupts();

} // namespace ttidy::driver

#endif
