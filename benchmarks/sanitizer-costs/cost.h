// Each program prints lines of the form "NAME MICROSECONDS": the median wall
// time of one step.
#pragma once
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>
#define CK(c)                                                                  \
  do {                                                                         \
    if (int status = (int)(c)) {                                               \
      printf("error %d at line %d\n", status, __LINE__);                       \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)
inline double now() {
  return std::chrono::duration<double, std::micro>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}
template <class Step> void measure(const char *name, int steps, Step step) {
  step();
  CK(cudaDeviceSynchronize());
  std::vector<double> rounds;
  for (int round = 0; round < 3; ++round) {
    const double start = now();
    for (int i = 0; i < steps; ++i)
      step();
    CK(cudaDeviceSynchronize());
    rounds.push_back((now() - start) / steps);
  }
  CK(cudaGetLastError());
  std::sort(rounds.begin(), rounds.end());
  printf("%s %.1f\n", name, rounds[1]);
  fflush(stdout);
}
template <class T = float> T *buffer(size_t n) {
  T *p;
  CK(cudaMalloc(&p, n * sizeof(T)));
  CK(cudaMemset(p, 0, n * sizeof(T)));
  return p;
}
inline cudaTextureObject_t view(float *p, size_t n) {
  cudaResourceDesc r{};
  r.resType = cudaResourceTypeLinear;
  r.res.linear = {p, cudaCreateChannelDesc<float>(), n * sizeof(float)};
  cudaTextureDesc d{};
  cudaTextureObject_t t;
  CK(cudaCreateTextureObject(&t, &r, &d, nullptr));
  return t;
}
__global__ void blur(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 0.5f * (tex1Dfetch<float>(in, max(i - 1, 0)) +
                     tex1Dfetch<float>(in, min(i + 1, n - 1)));
}
