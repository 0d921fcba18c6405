// A lookup table in one row is fetched by fraction.
#include <cuda_runtime.h>

const int n = 256;

__global__ void lookUp(cudaTextureObject_t table, float *out) {
  out[threadIdx.x] = tex2D<float>(table, threadIdx.x / float(n), 0.0f);
}

int main() {
  static float values[n];
  float *out;
  cudaMalloc(&out, sizeof values);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc res = {};
  cudaMallocArray(&res.res.array.array, &format, n, 1);
  cudaMemcpy2DToArray(res.res.array.array, 0, 0, values, sizeof values, sizeof values, 1, cudaMemcpyHostToDevice);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t table;
  cudaCreateTextureObject(&table, &res, &sampler, nullptr);
  lookUp<<<1, n>>>(table, out); // expect: texture-sampler-mode
  return cudaDeviceSynchronize();
}
