// A thread has the turn through its launch call, so that no other thread's
// launch gets between a kernel and its helpers.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_LAUNCHTURNS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_LAUNCHTURNS_H

#include <atomic>
#include <chrono>
#include <mutex>
#include <utility>

namespace ttidy::sanitizer {

/// How long the device may make no progress before it is taken to be held.
inline constexpr std::chrono::seconds Patience{2};

class LaunchTurns {
public:
  /// Tries to. It may release the session's lock meanwhile.
  void take(std::unique_lock<std::mutex> &Session) {
    IsOwn = Turn.try_lock();
    if (!IsOwn && !IsStuck) {
      Session.unlock();
      IsOwn = Turn.try_lock_for(2 * Patience);
      Session.lock();
    }
    IsStuck = !IsOwn;
  }
  void end() {
    if (std::exchange(IsOwn, false))
      Turn.unlock();
  }
  static bool isOwn() { return IsOwn; }

  /// The threads that are in a call which may give the device work.
  std::atomic<unsigned> Queuing = 0;

private:
  static inline thread_local bool IsOwn;
  std::timed_mutex Turn;
  bool IsStuck = false;
};

} // namespace ttidy::sanitizer

#endif
