// grad() and mutable_grad() are one tensor, so the smoothing writes the gradient that it fetches.
// static-only: it needs PyTorch
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAStream.h>
#include <torch/extension.h>

namespace {

__global__ void laplacian_smooth(cudaTextureObject_t grad, float *smoothed, int n, float sigma) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  auto tap = [&](int k) { return tex1Dfetch<float>(grad, (k + n) % n); };
  smoothed[i] = (1 - 2 * sigma) * tap(i) + sigma * (tap(i - 1) + tap(i + 1));
}

cudaTextureObject_t as_texture(const torch::Tensor &t) {
  TORCH_CHECK(t.is_cuda() && t.is_contiguous() && t.storage_offset() == 0);
  cudaResourceDesc res{};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {t.data_ptr<float>(), cudaCreateChannelDesc<float>(), t.nbytes()};
  cudaTextureDesc sampler{};
  cudaTextureObject_t texture{};
  C10_CUDA_CHECK(cudaCreateTextureObject(&texture, &res, &sampler, nullptr));
  return texture;
}

}  // namespace

void smoothed_sgd_step(std::vector<torch::Tensor> params, double lr, double sigma) {
  torch::NoGradGuard no_grad;
  const auto stream = c10::cuda::getCurrentCUDAStream();
  for (auto &p : params) {
    if (!p.grad().defined()) continue;
    const int n = p.numel();
    const auto texture = as_texture(p.grad());
    torch::Tensor smoothed = p.mutable_grad();
    laplacian_smooth<<<(n + 511) / 512, 512, 0, stream>>>(texture, smoothed.data_ptr<float>(), n, sigma); // expect: texture-write-read
    stream.synchronize();
    C10_CUDA_CHECK(cudaDestroyTextureObject(texture));
    p.add_(smoothed, -lr);
  }
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("step", &smoothed_sgd_step); }
