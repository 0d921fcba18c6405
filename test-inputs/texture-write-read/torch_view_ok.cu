// A clone has memory of its own.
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

torch::Tensor run(const torch::Tensor &input) {
  TORCH_CHECK(input.is_cuda() && input.dtype() == torch::kFloat32, "wrong input: ", input.sizes());
  const at::cuda::OptionalCUDAGuard guard(device_of(input));
  auto x = input.contiguous();
  auto y = x.clone().view({-1});
  int n = y.size(0);
  auto texture = view(x.data_ptr<float>(), x.nbytes());
  smooth<<<(n + 255) / 256, 256, 0, at::cuda::getCurrentCUDAStream()>>>(texture, y.data_ptr<float>(), n);
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return y;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("run", &run, "Smooths a tensor"); }
