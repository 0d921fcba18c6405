// The driver API, for our own calls.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_DRIVER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_DRIVER_H

#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"

// Texture references are deprecated, and programs that use them are our
// subject.
#define CUDA_ENABLE_DEPRECATED
#include <cuda.h>

namespace ttidy::sanitizer {

/// Throws Unsupported if the call failed.
inline void require(CUresult Result, std::string_view Doing) {
  if (Result == CUDA_SUCCESS)
    return;
  const char *Name = nullptr;
  cuGetErrorName(Result, &Name);
  throw Unsupported(
      concat(Doing, " failed with ", Name ? Name : "an unknown error"));
}

/// A handle or a pointer, as the model keeps it.
inline uint64_t idOf(const void *Handle) {
  return reinterpret_cast<uintptr_t>(Handle);
}

template <typename Handle> Handle handleOf(uint64_t Id) {
  return reinterpret_cast<Handle>(Id); // NOLINT(performance-no-int-to-ptr)
}

} // namespace ttidy::sanitizer

#endif
