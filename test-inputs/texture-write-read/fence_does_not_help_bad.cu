#include <cuda_runtime.h>

const int n = 256;

__global__ void rotate(cudaTextureObject_t view, int *ring, int *out) {
  int t = threadIdx.x;
  ring[t] = t * t;
  __threadfence();
  __syncthreads();
  out[t] = tex1Dfetch<int>(view, (t + 1) % n);
}

int main() {
  int *ring, *out;
  cudaMalloc(&ring, n * sizeof(int));
  cudaMalloc(&out, n * sizeof(int));
  cudaMemset(ring, 0, n * sizeof(int));
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = ring;
  rd.res.linear.desc = cudaCreateChannelDesc<int>();
  rd.res.linear.sizeInBytes = n * sizeof(int);
  cudaTextureDesc td{};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &rd, &td, nullptr);
  rotate<<<1, n>>>(view, ring, out); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
