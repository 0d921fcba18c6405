// Each stream fills and fetches its own part of one buffer.
#include <cuda_runtime.h>

const int n = 4096, chunks = 3;

__global__ void twice(cudaTextureObject_t in, float *out, int base) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[base + i] = 2 * tex1Dfetch<float>(in, base + i);
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, chunks * n * sizeof(float));
  cudaMalloc((void **)&out, chunks * n * sizeof(float));
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = chunks * n * sizeof(float);
  cudaTextureDesc td{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  cudaStream_t streams[chunks];
  for (int c = 0; c < chunks; c++) {
    cudaStreamCreate(&streams[c]);
    cudaMemsetAsync(data + c * n, 0, n * sizeof(float), streams[c]);
    twice<<<n / 256, 256, 0, streams[c]>>>(tex, out, c * n);
  }
  return cudaDeviceSynchronize();
}
