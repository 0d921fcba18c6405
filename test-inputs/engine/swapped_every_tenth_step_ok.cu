// Ten swaps leave the buffers as they were, which a few iterations can't show.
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
  float *front = zeros(n), *back = zeros(n);
  cudaTextureObject_t view = viewOf(front, n);
  for (int step = 0; step < 100; ++step) {
    cudaMemset(front, 0, n * sizeof(float));
    cudaDeviceSynchronize();
    if (step % 10 == 0)
      std::swap(front, back);
  }
  smooth<<<n / 256, 256>>>(view, back); // expect: analysis-incomplete
  return cudaDeviceSynchronize();
}
