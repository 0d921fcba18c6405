// The tensors are swapped, and the texture stays on the first.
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

torch::Tensor run(torch::Tensor start) {
  int n = start.numel();
  auto x = start.clone(), y = torch::zeros_like(x);
  auto texture = view(x.data_ptr<float>(), n * sizeof(float));
  for (int step = 0; step < 10; step++) {
    smooth<<<(n + 255) / 256, 256>>>(texture, y.data_ptr<float>(), n); // expect: texture-stale-binding
    std::swap(x, y);
  }
  return x;
}
