// The old names of the cudaDevice functions, which CUDA 13 removed.
#ifndef TEXTURE_REFERENCES_THREAD_API_H
#define TEXTURE_REFERENCES_THREAD_API_H

#include <cuda_runtime.h>

static inline cudaError_t cudaThreadSynchronize() {
  return cudaDeviceSynchronize();
}

static inline cudaError_t cudaThreadExit() { return cudaDeviceReset(); }

static inline cudaError_t cudaThreadSetLimit(cudaLimit Limit, size_t Value) {
  return cudaDeviceSetLimit(Limit, Value);
}

static inline cudaError_t cudaThreadGetLimit(size_t *Value, cudaLimit Limit) {
  return cudaDeviceGetLimit(Value, Limit);
}

static inline cudaError_t cudaThreadSetCacheConfig(cudaFuncCache Config) {
  return cudaDeviceSetCacheConfig(Config);
}

static inline cudaError_t cudaThreadGetCacheConfig(cudaFuncCache *Config) {
  return cudaDeviceGetCacheConfig(Config);
}

#endif // TEXTURE_REFERENCES_THREAD_API_H
