#include <cuda_runtime.h>

const int n = 4096;

struct Span {
  float *begin;
  __device__ float &operator[](int i) const { return begin[i]; }
};

__device__ void addTo(float &target, float amount) { target += amount; }

__global__ void spread(cudaTextureObject_t in, Span out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  addTo(out[i], tex1Dfetch<float>(in, (i + 1) % n));
}

int main() {
  float *heat, *gain;
  cudaMalloc((void **)&heat, n * sizeof(float));
  cudaMalloc((void **)&gain, n * sizeof(float));
  cudaMemset(heat, 0, n * sizeof(float));
  cudaMemset(gain, 0, n * sizeof(float));
  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = heat;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  spread<<<n / 256, 256>>>(tex, Span{gain});
  return cudaDeviceSynchronize();
}
