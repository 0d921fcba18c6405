// References in classes and namespaces, behind pointers and in templates.
#include <cstdio>
#include "legacy.h"

texture<float> even, odd;
texture<float, 2> rows;
namespace outer { namespace inner {
texture<float> odd;
__global__ void add(float *out) { out[0] += tex1Dfetch(odd, 5); }
} }

template <class T> struct Cached {
  typedef texture<T> Reference;
  static Reference values;
  static void attach(T *to) { cudaBindTexture(0, values, to, 256); }
  static __device__ T at(int i) { return tex1Dfetch(values, i); }
};
template <class T> typename Cached<T>::Reference Cached<T>::values = 0;

__device__ float fromEven(int i) { return tex1Dfetch(even, i); }
__device__ float fromOdd(int i) { return tex1Dfetch(odd, i); }
__device__ float (*readers[2])(int) = {fromEven, fromOdd};

template <class... Extra> __global__ void __launch_bounds__(32) pick(float *out, Extra... extra) {
  out[1] = readers[0](1) * 1000 + readers[1](2) + tex2D(rows, 1, 1) + sizeof...(extra);
}
template <class T> __global__ void copy(T *out) { out[2] = Cached<T>::at(7); }

__global__ void addOdd(float *out) { out[0] += fromOdd(3); }
namespace outer { namespace inner {
void addOther(float *out) { addOdd<<<1, 1>>>(out); }
} }

struct Job {
  textureReference *target;
  float *data;
  void attach() { cudaBindTexture(0, target, data, &target->channelDesc, 256); }
};
textureReference *targets[] = {&even, &odd};
texture<float, 2> &plane() { return rows; }

int main() {
  float host[256], *data, *out;
  for (int i = 0; i < 256; i++) host[i] = max(i, 1);
  cudaMalloc(&data, sizeof host);
  cudaMalloc(&out, 12);
  cudaMemset(out, 0, 12);
  cudaMemcpy(data, host, sizeof host, cudaMemcpyHostToDevice);
  for (int i = 0; i < 2; i++) {
    Job job = {targets[i], data + 128 * i};
    job.attach();
  }
  cudaBindTexture2D(0, plane(), data, 4, 4, pitch);
  ::cudaBindTexture(0, outer::inner::odd, data);
  Cached<float>::attach(data + 128);

  cudaFuncSetCacheConfig(outer::inner::add, cudaFuncCachePreferL1);
  outer::inner::add << < 1, 1 >> >(out);
  outer::inner::addOther(out);
  pick<<<1, 1>>>(out, 1, 2); // A comment stays on the line of its launch, however long that gets.
  copy<<<1, 1>>>(out);
  cudaMemcpy(host, out, 12, cudaMemcpyDeviceToHost);
  printf("%g %g %g\n", host[0], host[1], host[2]);
  return cudaGetLastError();
}
