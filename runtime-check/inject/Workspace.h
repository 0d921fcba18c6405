// The sanitizer's memory and helper kernels in one context. They go with the
// context. Nothing here waits for the device. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_WORKSPACE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_WORKSPACE_H

#include "runtime-check/inject/DeviceJob.h"
#include "runtime-check/inject/Driver.h"
#include <list>

namespace ttidy::sanitizer {

class Workspace {
public:
  bool hasHelpers() const { return After != nullptr; }
  /// The device must be idle, as for any module.
  void loadHelpers();
  CUfunction helper(bool IsAfter) const { return IsAfter ? After : Before; }
  /// Nothing else runs on it, so waiting for it is safe.
  CUstream ownStream();

  Slot takeSlot(size_t Bytes);
  /// Launches that Owner orders share a shadow. Null if all together would be
  /// more than Limit, or than the device has free.
  Shadow *findShadow(uint64_t Bytes, StreamId Owner, uint64_t Limit);
  void giveBack(const DeviceJob &Done);

  bool hasShadows() const { return !Shadows.empty(); }
  /// The device must be idle.
  void freeUnusedShadows();

private:
  CUfunction Before = nullptr, After = nullptr;
  CUstream Own = nullptr;
  std::multimap<size_t, Slot> FreeSlots;
  std::list<Shadow> Shadows;
};

/// Whether the device has this much free, and some to spare.
bool fitsOnDevice(uint64_t Bytes);

} // namespace ttidy::sanitizer

#endif
