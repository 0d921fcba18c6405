#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_NOSIGNALS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_NOSIGNALS_H

#include <csignal>

namespace ttidy::sanitizer {

/// Threads that start in its scope take none of the program's signals.
class NoSignals {
public:
  NoSignals() {
    sigset_t All;
    sigfillset(&All);
    pthread_sigmask(SIG_SETMASK, &All, &Before);
  }
  NoSignals(const NoSignals &) = delete;
  NoSignals &operator=(const NoSignals &) = delete;
  ~NoSignals() { pthread_sigmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before{};
};

} // namespace ttidy::sanitizer

#endif
