// Picks up the results of launches when the device has delivered them: at the
// program's next CUDA call, from a thread of its own, and before the process
// ends. Every wait here has a time limit, since the device may be waiting for
// the program. The caller holds the session's lock.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_COLLECTOR_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_COLLECTOR_H

#include "runtime-check/inject/DeviceJob.h"
#include "runtime-check/inject/Driver.h"
#include <atomic>
#include <condition_variable>

namespace ttidy::sanitizer {

class Session;

class Collector {
public:
  explicit Collector(Session &S) : S(S) {}

  /// Stream is the one that the launch, or its graph, is queued on.
  void add(std::shared_ptr<QueuedLaunch> Launched, const DeviceJob &Work,
           StreamId Stream);
  void poll();

  /// Whether fewer than Most results are due on Stream. The helper kernels must
  /// not fill the driver's queue, where a launch blocks.
  bool waitForRoom(ContextId Context, StreamId Stream, size_t Most);
  /// For the helpers that hash these bytes, unless they come before Stream's
  /// latest work.
  void waitForReaders(const Extent &Bytes, std::optional<StreamId> Stream = {});
  void waitFor(std::optional<ContextId> Context);

  /// Gives up the results that are due, in one context or in all.
  void abandon(std::optional<ContextId> Context, const std::string &Why);
  /// Does so if Result means that the context has crashed.
  void noteResult(ContextId Context, CUresult Result);

private:
  struct Due {
    std::shared_ptr<QueuedLaunch> Launched;
    DeviceJob Work;
  };
  struct Queue {
    std::deque<Due> Launches;
    bool IsHeld = false;
  };

  /// Returns false if the device made no progress for too long.
  bool waitUntil(const std::function<bool()> &IsOver);
  void start();
  void run();
  void finishAtExit();
  static void onFatalSignal(int Signal);

  Session &S;
  std::map<std::pair<ContextId, StreamId>, Queue> Queues;
  std::condition_variable HasWork;
  uint64_t Collected = 0;
  bool HasExited = false;
  std::atomic<bool> IsBusy = false, MustGiveUp = false;
};

} // namespace ttidy::sanitizer

#endif
