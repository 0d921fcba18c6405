// The dispatched launch writes a new tensor.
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

template <class Real>
__global__ void smooth(cudaTextureObject_t in, Real *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < n)
    out[i] = tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, i + 1);
}

at::Tensor run(at::Tensor x) {
  int n = x.numel();
  at::Tensor y = at::empty_like(x);
  auto texture = view(x.data_ptr<float>(), n * sizeof(float));
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "smooth", [&] {
    smooth<<<(n + 255) / 256, 256>>>(texture, y.data_ptr<scalar_t>(), n);
  });
  return y;
}
