// A method counts its calls, and does something else on the hundredth.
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

struct Filter {
  float *in = zeros(n), *out = zeros(n);
  cudaTextureObject_t view = viewOf(in, n);
  int calls = 0;

  void apply() {
    if (++calls != 100) {
      smooth<<<n / 256, 256>>>(view, out);
      return;
    }
    smooth<<<n / 256, 256>>>(view, in); // expect: texture-write-read
  }
};

int main() {
  Filter filter;
  for (int frame = 0; frame < 200; ++frame)
    filter.apply();
  return cudaDeviceSynchronize();
}
