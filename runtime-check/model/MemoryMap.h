// The program's allocations and arrays.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_MEMORYMAP_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_MEMORYMAP_H

#include "runtime-check/model/Snapshots.h"
#include <deque>

namespace ttidy::sanitizer {

class MemoryMap {
public:
  MemoryMap(Reports &Out, Snapshots &Copies) : Out(Out), Copies(Copies) {}

  MemoryPtr allocate(ContextId Context, uint64_t Base, uint64_t Bytes);
  MemoryPtr createArray(ContextId Context, uint64_t Handle,
                        const ArrayShape &Shape);
  void free(uint64_t Base);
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
  void endContext(ContextId Context);

  MemoryPtr memoryAt(uint64_t Address) const;
  MemoryPtr freedAt(uint64_t Address) const;
  MemoryPtr array(uint64_t Handle) const;
  /// The array whose handle Pointer is. One that we didn't see made may be
  /// gone, so it counts only if CUDA refused the pointer.
  MemoryPtr arrayBehind(uint64_t Pointer, bool WasRefused) const;

  std::map<uint64_t, MemoryPtr> Allocations, Arrays;

private:
  void release(const MemoryPtr &M, StackId At);
  void forget(const MemoryPtr &M, StackId At);

  Reports &Out;
  Snapshots &Copies;
  std::deque<MemoryPtr> RecentlyFreed;
  std::map<uint64_t, MemoryPtr> Pools;
  uint64_t LastId = 0;
};

} // namespace ttidy::sanitizer

#endif
