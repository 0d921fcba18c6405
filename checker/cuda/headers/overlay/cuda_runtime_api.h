// A toolkit's C API, and whatever its release has removed.
#pragma once

// Removed fields come back after one that every release has.
#if __TT_TOOLKIT >= 13000
#define canMapHostMemory                                                       \
  canMapHostMemory, clockRate, memoryClockRate, computeMode, deviceOverlap,    \
      kernelExecTimeoutEnabled, maxTexture1DLinear,                            \
      singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch
#endif
// This macro would rename half of the API.
#pragma push_macro("CUDA_API_PER_THREAD_DEFAULT_STREAM")
#undef CUDA_API_PER_THREAD_DEFAULT_STREAM
#include_next <cuda_runtime_api.h>
#pragma pop_macro("CUDA_API_PER_THREAD_DEFAULT_STREAM")
#undef canMapHostMemory

#include "../parts/attributes.h"

#if CUDART_VERSION >= 12000
#include "../parts/reference_types.h"

#include "../parts/reference_api.h"
#endif
#if CUDART_VERSION >= 13000
#include "../parts/thread_api.h"
#endif
