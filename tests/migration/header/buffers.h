// Device memory for the header's tests.
#pragma once
#include <cstdio>
#include <cuda_runtime.h>

static inline int *upload(int value) {
  int *memory = nullptr;
  cudaMalloc(&memory, sizeof value);
  cudaMemcpy(memory, &value, sizeof value, cudaMemcpyHostToDevice);
  cudaDeviceSynchronize();
  return memory;
}

static inline int download(const int *memory) {
  int value = -1;
  cudaDeviceSynchronize();
  cudaMemcpy(&value, memory, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

static inline cudaStream_t newStream(unsigned flags = cudaStreamNonBlocking) {
  cudaStream_t stream = nullptr;
  cudaStreamCreateWithFlags(&stream, flags);
  return stream;
}

static inline const char *lastError() { return cudaGetErrorName(cudaGetLastError()); }

#ifdef __CUDACC__
// Keeps a stream busy for some milliseconds, so that the host runs ahead.
template <int Milliseconds = 20> __global__ void dawdle() {
  for (const long long start = clock64(); clock64() - start < Milliseconds * 2000000LL;) {}
}
#endif
