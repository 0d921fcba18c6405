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

inline std::string nameOf(CUresult Result) {
  const char *Name = nullptr;
  cuGetErrorName(Result, &Name);
  return Name ? Name : "an unknown error";
}

/// Throws Unsupported if the call failed.
inline void require(CUresult Result, std::string_view Doing) {
  if (Result != CUDA_SUCCESS)
    throw Unsupported(concat(Doing, " failed with ", nameOf(Result)));
}

/// Lets us allocate and query while another stream is being captured.
class RelaxedCapture {
public:
  RelaxedCapture() { cuThreadExchangeStreamCaptureMode(&Mode); }
  RelaxedCapture(const RelaxedCapture &) = delete;
  RelaxedCapture &operator=(const RelaxedCapture &) = delete;
  ~RelaxedCapture() { cuThreadExchangeStreamCaptureMode(&Mode); }

private:
  CUstreamCaptureMode Mode = CU_STREAM_CAPTURE_MODE_RELAXED;
};

/// A handle or a pointer, as the model keeps it.
inline uint64_t idOf(const void *Handle) {
  return reinterpret_cast<uintptr_t>(Handle);
}

template <typename Handle> Handle handleOf(uint64_t Id) {
  return reinterpret_cast<Handle>(Id); // NOLINT(performance-no-int-to-ptr)
}

} // namespace ttidy::sanitizer

#endif
