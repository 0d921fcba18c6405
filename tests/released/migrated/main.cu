// A class's static reference is fetched by kernels in two files.
#include <cstdio>
#include "lut.cuh"
#include "texture_binding.h"
TextureBinding<float> Lut::tex;
__global__ void once(float *out, Lut at) { out[threadIdx.x] = at(threadIdx.x); }
int main() {
  float host[4] = {1, 2, 3, 4}, *in, *out;
  cudaMalloc(&in, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
  Lut::tex.bind(0, in, sizeof host);
  once<<<1, 2, 0, Lut::tex.send(&texObject)>>>(out, Lut());
  twice(out + 2);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  printf("%g %g %g %g\n", host[0], host[1], host[2], host[3]);
}
