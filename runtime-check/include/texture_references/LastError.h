// Makes a failed bind visible to cudaGetLastError.
//
// The runtime has no call that sets its last error, and no longer produces the
// codes for references. So a failure provokes cudaErrorInvalidValue, which all
// code sees, and files built with this header get the exact code in its place.
#ifndef TEXTURE_REFERENCES_LAST_ERROR_H
#define TEXTURE_REFERENCES_LAST_ERROR_H

#include "Macros.h"

#include <cuda_runtime.h>

TTIDY_BEGIN

inline cudaError_t &exactError() {
  static thread_local cudaError_t Code = cudaSuccess;
  return Code;
}

inline cudaError_t recorded(cudaError_t Code) {
  if (Code == cudaSuccess)
    return Code;
  if (cudaPeekAtLastError() != Code)
    cudaRuntimeGetVersion(nullptr);
  exactError() = Code;
  return Code;
}

inline cudaError_t refined(cudaError_t Last) {
  return Last == cudaErrorInvalidValue && exactError() ? exactError() : Last;
}

TTIDY_END

// Kernels may call these too, so the pass that compiles them keeps the
// originals.
#ifndef __CUDA_ARCH__
static inline __host__ __device__ cudaError_t ttidyPeekAtLastError() {
  return ttidy::references::refined(cudaPeekAtLastError());
}

static inline __host__ __device__ cudaError_t ttidyGetLastError() {
  cudaError_t Last = ttidy::references::refined(cudaGetLastError());
  ttidy::references::exactError() = cudaSuccess;
  return Last;
}

#define cudaPeekAtLastError ttidyPeekAtLastError
#define cudaGetLastError ttidyGetLastError
#endif

#endif // TEXTURE_REFERENCES_LAST_ERROR_H
