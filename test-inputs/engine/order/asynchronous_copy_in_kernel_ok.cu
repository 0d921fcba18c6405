// A kernel stages its data through a pipeline and a barrier.
// nvcc: -arch=sm_{arch}
#include "stages.h"
#include <cuda/barrier>
#include <cuda/pipeline>

__global__ void stage(cudaTextureObject_t in, const float *from, float *to) {
  __shared__ float tile[256];
  __shared__ cuda::barrier<cuda::thread_scope_block> done;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x == 0)
    init(&done, blockDim.x);
  __syncthreads();
  auto pipe = cuda::make_pipeline();
  cuda::memcpy_async(&tile[threadIdx.x], &from[i], cuda::aligned_size_t<4>(4), pipe);
  pipe.producer_commit();
  pipe.consumer_wait();
  tile[threadIdx.x] += tex1Dfetch<float>(in, n - 1 - i);
  cuda::memcpy_async(&to[i], &tile[threadIdx.x], sizeof(float), done);
  done.arrive_and_wait();
}

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  stage<<<n / 256, 256>>>(tex, zeros(), out);
  return cudaDeviceSynchronize();
}
