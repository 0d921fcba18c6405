// The tensor is moved to the device.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <torch/extension.h>

static cudaTextureObject_t view(void *memory, size_t bytes) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = memory;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
  return texture;
}

__global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < n)
    out[i] = tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, i + 1);
}

torch::Tensor run(int n) {
  auto x = torch::ones({n}).to(torch::kCUDA);
  auto y = torch::empty({n}, torch::dtype(torch::kFloat32).device(torch::kCUDA));
  smooth<<<(n + 255) / 256, 256>>>(view(x.data_ptr(), n * sizeof(float)), y.data_ptr<float>(), n);
  return y;
}
