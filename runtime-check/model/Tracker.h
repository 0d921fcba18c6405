// The state of the program, kept from its CUDA calls. It reports the faults
// that host calls alone reveal. Not thread-safe: its caller holds a lock.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TRACKER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TRACKER_H

#include "runtime-check/model/Resources.h"
#include "runtime-check/model/StreamOrder.h"
#include <deque>
#include <functional>
#include <set>
#include <utility>

namespace ttidy::sanitizer {

/// One side of a copy, or the target of a fill.
struct Span {
  MemoryPtr Where; ///< Null if it isn't tracked.
  Extent Bytes;
};

class Tracker {
public:
  /// Here captures the stack of the call in progress, which takes microseconds.
  Tracker(Reporter &Out, RuleSet Enabled, std::function<StackId()> Here)
      : Here(std::move(Here)), Out(Out), Enabled(Enabled) {}

  MemoryPtr allocate(ContextId Context, uint64_t Base, uint64_t Bytes);
  MemoryPtr createArray(ContextId Context, uint64_t Handle,
                        const ArrayShape &Shape);
  void refuseArray(const ArrayShape &Shape, const CudaLimits &Limits);
  void free(uint64_t Base);
  void destroyArray(uint64_t Handle);
  /// Textures that are on it stay valid.
  void forgetArray(uint64_t Handle);

  /// The reference with this handle, which is made if it is new.
  Texture &reference(ContextId Context, uint64_t Handle);
  void unbind(Texture &T);
  void samplerChanged(Texture &T);
  void refuseSampler(const Texture &T);
  /// OnHost says that the address is mapped in the process and unknown to CUDA.
  struct BindResult {
    bool Accepted = true, OnHost = false;
    CudaLimits Limits;
  };
  void bind(Texture &T, const Resource &To, const BindResult &Result);
  void createObject(uint64_t Handle, Texture T, const Resource &To,
                    const BindResult &Result);
  void destroyObject(ContextId Context, uint64_t Handle);

  void copy(StreamId Stream, const Span &To, const Span &From);
  /// Work that may read any memory, such as a kernel without PTX.
  void unknownWork(StreamId Stream);
  void endContext(ContextId Context, bool IsReset);
  void finish();

  MemoryPtr memoryAt(uint64_t Address) const;
  MemoryPtr freedAt(uint64_t Address) const;
  MemoryPtr array(uint64_t Handle) const;
  TexturePtr object(ContextId Context, uint64_t Handle) const;
  TexturePtr findReference(uint64_t Handle) const;

  bool wants(Rule R) const { return Enabled.has(R); }
  void report(Finding F);
  void gap(const std::string &Text) { Out.gap(Text); }

  /// Holds New against the unfinished work on M, and adds it to that.
  void noteAccess(Memory &M, Access New);
  void noteRead(const Memory &M) const;
  void noteReadOfAll();
  /// The arrays that were last filled from M.
  std::vector<Memory *> copiesOf(const Memory &M) const;

  const std::function<StackId()> Here;
  StreamOrder Order;
  std::map<uint64_t, MemoryPtr> Allocations, Arrays;
  std::map<std::pair<ContextId, uint64_t>, TexturePtr> Objects;
  std::map<uint64_t, TexturePtr> References;
  /// Kernels that must record which bytes they use, since a verdict needed
  /// that.
  std::set<const Kernel *> AlwaysMeasured;
  std::map<const Kernel *, unsigned> LaunchCounts;
  bool ExplainedNullHandle = false;

private:
  void release(const MemoryPtr &M);
  void settleCopy(Memory &Array);
  void judgeIdleSampler(Texture &T);
  void reportLeaks(std::optional<ContextId> Context);

  Reporter &Out;
  const RuleSet Enabled;
  std::deque<MemoryPtr> RecentlyFreed;
  std::multimap<uint64_t, Memory *> CopiesBySource; ///< By the source's Id.
  uint64_t LastId = 0;
};

} // namespace ttidy::sanitizer

#endif
