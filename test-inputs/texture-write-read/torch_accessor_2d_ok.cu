// The accessor belongs to a new tensor.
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

template <class Real>
__global__ void smooth(cudaTextureObject_t in, torch::PackedTensorAccessor32<Real, 2, torch::RestrictPtrTraits> out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y, at = y * out.size(1) + x;
  if (x + 1 < out.size(1))
    out[y][x] = tex1Dfetch<float>(in, at) + tex1Dfetch<float>(in, at + 1);
}

std::vector<torch::Tensor> run(torch::Tensor x) {
  auto y = torch::zeros(x.sizes(), x.options());
  auto texture = view(x.data_ptr(), x.numel() * sizeof(float));
  dim3 grid((x.size(1) + 255) / 256, x.size(0));
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.type(), "smooth", ([&] {
    smooth<scalar_t><<<grid, 256>>>(texture, y.packed_accessor32<scalar_t, 2, torch::RestrictPtrTraits>());
  }));
  return {y};
}
