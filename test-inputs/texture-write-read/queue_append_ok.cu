// Threads fetch the front of a queue and append behind its end.
#include <cuda_runtime.h>

const int capacity = 1024, length = 256;
__device__ int appended;

__global__ void expand(cudaTextureObject_t front, float *queue, int end) {
  float entry = tex1Dfetch<float>(front, threadIdx.x);
  if (entry >= 0)
    queue[end + atomicAdd(&appended, 1)] = entry + 1;
}

cudaTextureObject_t viewOf(float *buffer, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = buffer;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  float *queue = zeros(capacity);
  expand<<<1, length>>>(viewOf(queue, capacity), queue, length);
  return cudaDeviceSynchronize();
}
