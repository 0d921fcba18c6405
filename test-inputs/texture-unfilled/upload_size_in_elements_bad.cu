// A copy's size is in bytes.
#include <cuda_runtime.h>

const int n = 4096;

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

int main() {
  static float samples[n];
  float *in, *out;
  cudaMalloc(&in, sizeof samples);
  cudaMalloc(&out, sizeof samples);
  cudaMemcpy(in, samples, n, cudaMemcpyHostToDevice);
  smooth<<<n / 256, 256>>>(viewOf(in, n), out); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
