// A launch that only a late iteration reaches is judged with its buffers.
#include <cuda_runtime.h>
#include <utility>

const int n = 1024;

__global__ void smooth(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1)) / 2;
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
  float *even = zeros(n), *odd = zeros(n), *now = even, *next = odd;
  cudaTextureObject_t viewOfEven = viewOf(even, n);
  cudaTextureObject_t in = viewOfEven, spare = viewOf(odd, n);
  for (int step = 1; step <= 205; ++step) {
    smooth<<<n / 256, 256>>>(in, next);
    std::swap(now, next);
    std::swap(in, spare);
    if (step % 50 == 0)
      smooth<<<n / 256, 256>>>(viewOfEven, now); // expect: texture-write-read
  }
  return cudaDeviceSynchronize();
}
