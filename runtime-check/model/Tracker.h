// The state of the program, kept from its CUDA calls, and the work on streams
// that involves several of its parts. Not thread-safe: its caller holds a lock.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TRACKER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TRACKER_H

#include "runtime-check/model/CallRules.h"
#include "runtime-check/model/KernelHistory.h"
#include "runtime-check/model/TextureTable.h"

namespace ttidy::sanitizer {

/// One side of a copy, or the target of a fill.
struct Span {
  MemoryPtr Where; ///< Null if it isn't tracked.
  Extent Bytes;
};

class Tracker {
public:
  Tracker(Reporter &To, RuleSet Enabled, std::function<StackId()> Here)
      : Out(To, Enabled, std::move(Here)) {}

  void copy(StreamId Stream, const Span &To, const Span &From);
  void refuseCopy(const Corner &To, const Corner &From, const Box &Size);
  void freeInStream(uint64_t Base, StreamId Stream);
  /// For a free that waits for nothing.
  void freeAtOnce(uint64_t Base);
  /// Work that may read any memory, such as an excluded kernel.
  void unknownWork(StreamId Stream);

  /// Reports F if the context meets an illegal address before When is known to
  /// be over.
  void suspect(ContextId Context, Moment When, Finding F);
  void meetIllegalAddress(ContextId Context);
  void endContext(ContextId Context, bool IsReset);
  void finish();

  KernelHistory &historyOf(const std::shared_ptr<const Kernel> &K) {
    return Histories[K];
  }

  Reports Out;
  StreamOrder Order;
  Backlog Steps;
  Snapshots Copies{Out, Steps};
  MemoryMap Memories{Out, Copies};
  TextureTable Textures{Out, Memories, Order, Steps};
  /// Grows whenever memory or textures may have changed.
  uint64_t Version = 0;

private:
  struct Suspicion {
    ContextId Context;
    Moment When;
    Finding Fault;
  };
  std::deque<Suspicion> Suspicions;
  std::map<std::shared_ptr<const Kernel>, KernelHistory> Histories;
};

} // namespace ttidy::sanitizer

#endif
