// The state of the program, kept from its CUDA calls. It reports the faults
// that host calls alone reveal. Not thread-safe: its caller holds a lock.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TRACKER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TRACKER_H

#include "runtime-check/model/Backlog.h"
#include "runtime-check/model/CallRules.h"
#include "runtime-check/model/Resources.h"
#include "runtime-check/model/StreamOrder.h"
#include <deque>
#include <functional>
#include <set>
#include <unordered_map>
#include <utility>

namespace ttidy::sanitizer {

/// One side of a copy, or the target of a fill.
struct Span {
  MemoryPtr Where; ///< Null if it isn't tracked.
  Extent Bytes;
};

/// What earlier verdicts on a kernel say about how to check its next launch.
struct Lessons {
  unsigned Launches = 0;       ///< Since there are several streams.
  bool AlwaysMeasured = false; ///< A verdict needed its exact bytes.
  bool Strays = false;         ///< It left where its arguments pointed.
  /// The signatures of the full copies that found nothing, and whether their
  /// accesses stayed where they were expected.
  std::unordered_map<std::string, bool> Clean;
  unsigned AsExpected = 0, NotAsExpected = 0;
  /// Where its stores met its read-only loads, by Memory::Id.
  std::map<uint64_t, Extent> Meetings;
};

class Tracker {
public:
  /// Here captures the stack of the call in progress, which takes microseconds.
  Tracker(Reporter &Out, RuleSet Enabled, std::function<StackId()> Here)
      : Here(std::move(Here)), Out(Out), Enabled(Enabled) {}

  MemoryPtr allocate(ContextId Context, uint64_t Base, uint64_t Bytes);
  MemoryPtr createArray(ContextId Context, uint64_t Handle,
                        const ArrayShape &Shape);
  void free(uint64_t Base);
  void freeInStream(uint64_t Base, StreamId Stream);
  /// A sub-allocator hands out a part of a block, which then counts as an
  /// allocation of its own. A graph goes on using the parts that were handed
  /// out during its capture, freed or not, so their block stays whole.
  void allocatePart(uint64_t Base, uint64_t Bytes, bool InCapture);
  void freePart(uint64_t Base);
  /// Whether Address is in a block whose parts are known.
  bool isInPool(uint64_t Address) const;
  /// For mappings, which may span several reservations.
  void setMapped(const Extent &Part, bool IsMapped);
  void destroyArray(uint64_t Handle);
  /// Textures that are on it stay valid.
  void forgetArray(uint64_t Handle);

  /// The reference with this handle, which is made if it is new.
  Texture &reference(ContextId Context, uint64_t Handle);
  void unbind(Texture &T);
  void samplerChanged(Texture &T);
  /// A launch that uses T reached the driver.
  void acceptSampler(const Texture &T);
  /// OnHost says that the address is mapped in the process and unknown to CUDA.
  struct BindResult {
    bool Accepted = true, OnHost = false;
    CudaLimits Limits;
    Caller By;
  };
  void bind(Texture &T, const Resource &To, const BindResult &Result);
  void createObject(uint64_t Handle, Texture T, const Resource &To,
                    const BindResult &Result);
  void destroyObject(ContextId Context, uint64_t Handle);
  /// The handle for `reference` of a TextureBinding at this address, which has
  /// a state in each context.
  uint64_t keyOfBinding(ContextId Context, uint64_t Address);
  /// From now on the object's Handle stands for that reference as it is now.
  void lendHandle(ContextId Context, uint64_t Key, uint64_t Handle);

  // For calls that failed. What follows from an explained failure is not
  // reported.
  void refuseArray(std::optional<Finding> Why);
  void refuseObject(std::optional<Finding> Why);
  void refuseBind(Texture &T, Finding Why);
  void refuseCopy(const Corner &To, const Corner &From, const Box &Size);

  /// The array whose handle Pointer is. One that we didn't see made may be
  /// gone, so it counts only if CUDA refused the pointer.
  MemoryPtr arrayBehind(uint64_t Pointer, bool WasRefused) const;
  /// Reports F if the context meets an illegal address before When is known to
  /// be over.
  void suspect(ContextId Context, Moment When, Finding F);
  void meetIllegalAddress(ContextId Context);

  void copy(StreamId Stream, const Span &To, const Span &From);
  /// Work that may read any memory, such as an excluded kernel.
  void unknownWork(StreamId Stream);
  void endContext(ContextId Context, bool IsReset);
  void finish();

  MemoryPtr memoryAt(uint64_t Address) const;
  MemoryPtr freedAt(uint64_t Address) const;
  MemoryPtr array(uint64_t Handle) const;
  TexturePtr object(ContextId Context, uint64_t Handle) const;
  TexturePtr findReference(uint64_t Handle) const;
  /// The live objects, by handle, and references that other devices have.
  std::multimap<uint64_t, TexturePtr> objectsBeyond(int Device) const;
  TexturePtr referenceBeyond(int Device, const std::string &Name) const;

  bool wants(Rule R) const { return Enabled.has(R); }
  void report(Finding F);
  /// At the call in progress.
  void reportHere(Finding F);
  void recount(Account &Launch, Coverage Now);
  std::shared_ptr<Account> openAccount(std::shared_ptr<const Kernel> Code);
  void closeAccount(const Account &Launch) { Out.count(Launch.Counted, {}); }
  /// Says why a launch was not checked, or not wholly.
  void admit(Account &Launch, const std::string &Why);
  Lessons &lessonsOf(const std::shared_ptr<const Kernel> &K) {
    return Learnt[K];
  }

  // These three belong in the backlog.
  void noteRead(const Memory &M) const;
  void noteReadOfAll();
  /// The arrays that were last filled from M.
  std::vector<Memory *> copiesOf(const Memory &M) const;

  const std::function<StackId()> Here;
  StreamOrder Order;
  std::map<uint64_t, MemoryPtr> Allocations, Arrays;
  std::map<std::pair<ContextId, uint64_t>, TexturePtr> Objects;
  std::map<uint64_t, TexturePtr> References;
  Backlog Steps;
  bool ExplainedNullHandle = false, ExplainedNullArray = false;

private:
  void release(const MemoryPtr &M, StackId At);
  void forget(const MemoryPtr &M, StackId At);
  void noteRefill(const MemoryPtr &Array);
  void settleCopy(Memory &Array);
  void judgeIdleSampler(Texture &T);
  void reportLeaks(std::optional<ContextId> Context);

  Reporter &Out;
  const RuleSet Enabled;
  std::deque<MemoryPtr> RecentlyFreed;
  std::multimap<uint64_t, Memory *> CopiesBySource; ///< By the source's Id.
  std::map<uint64_t, MemoryPtr> Pools;
  std::map<std::shared_ptr<const Kernel>, Lessons> Learnt;
  struct Suspicion {
    ContextId Context;
    Moment When;
    Finding Fault;
  };
  std::deque<Suspicion> Suspicions;
  std::set<int> DevicesWithTextures;
  std::map<std::pair<ContextId, uint64_t>, uint64_t> BindingKeys;
  std::map<uint64_t, uint64_t> LentHandles; ///< The latest, by key.
  uint64_t LastId = 0;
};

} // namespace ttidy::sanitizer

#endif
