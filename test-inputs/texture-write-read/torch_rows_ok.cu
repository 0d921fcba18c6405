// The launch writes another row of the tensor.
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

torch::Tensor run() {
  auto both = torch::zeros({2, 1024}, torch::kCUDA);
  auto texture = view(both[0].data_ptr<float>(), 4096);
  smooth<<<4, 256>>>(texture, both.select(0, 1).data_ptr<float>(), 1024);
  return both;
}
