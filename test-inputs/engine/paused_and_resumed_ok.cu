// Each branch that only a late iteration takes bears on how the loop ends.
#include <cuda_runtime.h>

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
  float *in = zeros(n), *out = zeros(n);
  cudaTextureObject_t view = viewOf(in, n);
  for (int step = 0; step < 200; ++step) {
    if (step % 7 == 6)
      cudaMemset(out, 0, sizeof(float));
    if (step == 50)
      cudaDestroyTextureObject(view);
    if (step == 150)
      view = viewOf(in, n);
    if (step < 50)
      smooth<<<n / 256, 256>>>(view, out);
  }
  smooth<<<n / 256, 256>>>(view, out);
  return cudaDeviceSynchronize();
}
