// t() is a view, so the output accessor is on the matrix that the texture fetches.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>

using Matrix = torch::PackedTensorAccessor32<float, 2, torch::RestrictPtrTraits>;

__global__ void antisymmetric_part(cudaTextureObject_t scores, Matrix out) {
  const int n = out.size(0);
  const int row = blockIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col < n) out[row][col] = 0.5f * (tex1Dfetch<float>(scores, row * n + col) - tex1Dfetch<float>(scores, col * n + row));
}

torch::Tensor pairwise_preference(torch::Tensor queries, torch::Tensor keys) {
  TORCH_CHECK(queries.is_cuda() && keys.is_cuda() && queries.sizes() == keys.sizes());
  const at::cuda::OptionalCUDAGuard guard(device_of(queries));
  queries = queries.to(torch::kFloat32);
  keys = keys.to(torch::kFloat32);
  torch::Tensor scores = torch::mm(queries, keys.t());
  keys = torch::Tensor();

  cudaResourceDesc res{};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = scores.data_ptr();
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = scores.nbytes();
  cudaTextureDesc sampler{};
  cudaTextureObject_t texture;
  C10_CUDA_CHECK(cudaCreateTextureObject(&texture, &res, &sampler, nullptr));

  auto out = scores.t();
  const int n = scores.size(0);
  auto stream = at::cuda::getCurrentCUDAStream();
  antisymmetric_part<<<dim3((n + 127) / 128, n), 128, 0, stream>>>(texture, out.packed_accessor32<float, 2, torch::RestrictPtrTraits>()); // expect: texture-write-read
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  stream.synchronize();
  C10_CUDA_CHECK(cudaDestroyTextureObject(texture));
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("pairwise_preference", &pairwise_preference); }
