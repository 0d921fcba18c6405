// Where the time goes, in all threads and workers of a run. The spans are
// LLVM's `TimeTraceScope`, so Clang's own are among them.
#ifndef TEXTURE_TIDY_CHECKER_BASE_TIMETRACE_H
#define TEXTURE_TIDY_CHECKER_BASE_TIMETRACE_H

#include "llvm/Support/TimeProfiler.h"
#include <string>

namespace ttidy {

/// From now on this thread is traced, and each TracedThread.
void startTimeTrace();

/// Traces a further thread while it lives, if the run is traced.
class TracedThread {
public:
  TracedThread();
  ~TracedThread();
  TracedThread(const TracedThread &) = delete;
  TracedThread &operator=(const TracedThread &) = delete;
};

/// Drops what a forked worker has inherited.
void restartTimeTrace();
/// The spans since the last call, for addTimeTrace in another process. None may
/// be open. Empty unless the run is traced.
std::string takeTimeTrace();
void addTimeTrace(llvm::StringRef OfWorker);

/// All of it, in Chrome's trace event format.
std::string finishTimeTrace();

} // namespace ttidy

#endif
