// Only the front of a large buffer is filled, and only the front is fetched.
#include <cuda_runtime.h>

const int capacity = 1 << 16, n = 1024;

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
  cudaMalloc(&in, capacity * sizeof(float));
  cudaMalloc(&out, capacity * sizeof(float));
  cudaMemcpy(in, samples, sizeof samples, cudaMemcpyHostToDevice);
  smooth<<<n / 256, 256>>>(viewOf(in, capacity), out);
  return cudaDeviceSynchronize();
}
