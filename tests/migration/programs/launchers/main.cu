// Functors and lambdas reach kernels through launchers that can't name the reference.
#include <cstdio>
#include "launch.h"
texture<float> source;
texture<int> steps(0, cudaFilterModePoint, cudaAddressModeClamp);
struct Add {
  float *out;
  __device__ void operator()(int i) const { out[i] += tex1Dfetch(steps, i); }
};
struct First {
  float value = tex1Dfetch(source, 0);
  __device__ First() {}
};
template <class T, class Reader> __global__ void addFirst(T *out) { out[threadIdx.x] += Reader().value; }
template <class T, class Reader> void finish(T *out, T *spare) {
  zero<T><<<1, 4>>>(spare); // no send
  addFirst<T, Reader><<<1, 4>>>(out);
}
template <class T> static T *upload(T first) {
  T host[4] = {first, first + 1, first + 2, first + 3}, *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  return device;
}
int main() {
  float *a = upload(10.f), *b = upload(100.f), *out = upload(0.f);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  clear(out);
  cudaBindTexture(0, source, a, 4 * sizeof(float));
  auto add = [=] __device__(int i) { out[i] += tex1Dfetch(source, i); };
  forall(4, stream, add);
  cudaBindTexture(0, source, b, 4 * sizeof(float));
  forall(4, stream, add);
  cudaBindTexture(0, steps, upload(1000), 4 * sizeof(int));
  Job<Add> job = {{out}};
  job.run(4);
  finish<float, First>(out, a);
  float got[4] = {0};
  cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
  printf("%g %g %g %g\n", got[0], got[1], got[2], got[3]);
}
