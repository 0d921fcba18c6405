// The launch writes the viewed tensor through an accessor.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <c10/cuda/CUDAStream.h>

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

__global__ void smooth(cudaTextureObject_t in, at::PackedTensorAccessor32<float, 1> out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < n)
    out[i] = tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, i + 1);
}

at::Tensor run(at::Tensor x) {
  int n = x.numel();
  at::Tensor y = at::empty_like(x);
  auto texture = view(x.data_ptr<float>(), n * sizeof(float));
  smooth<<<(n + 255) / 256, 256>>>(texture, x.packed_accessor32<float, 1>(), n); // expect: texture-write-read
  return y;
}
