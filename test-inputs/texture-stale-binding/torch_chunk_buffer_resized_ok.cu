// The staging tensor has room for the long window from the start, so resize_ keeps its storage.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <tuple>

constexpr int64_t kShort = 1024, kLong = 8192;

__global__ void autocorrelate(cudaTextureObject_t window, float *r, int n) {
  const int lag = blockIdx.x * blockDim.x + threadIdx.x;
  if (lag >= n) return;
  float sum = 0.f;
  for (int i = lag; i < n; ++i) sum += tex1Dfetch<float>(window, i) * tex1Dfetch<float>(window, i - lag);
  r[lag] = sum;
}

static at::Tensor analyse(const at::Tensor &audio, at::Tensor &staging, cudaTextureObject_t tex, int64_t n) {
  staging.resize_({n});
  staging.copy_(audio.narrow(0, 0, n));
  staging.mul_(at::hann_window(n, staging.options()));
  at::Tensor r = at::empty({n}, staging.options());
  autocorrelate<<<n / 128, 128, 0, at::cuda::getCurrentCUDAStream()>>>(tex, r.data_ptr<float>(), n);
  return r;
}

std::tuple<at::Tensor, at::Tensor> pitch_features(const at::Tensor &audio) {
  TORCH_CHECK(audio.dim() == 1 && audio.size(0) >= kLong);
  const auto options = at::TensorOptions().dtype(at::kFloat).device(at::kCUDA);
  at::Tensor staging = at::zeros({kLong}, options);

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {staging.data_ptr(), cudaCreateChannelDesc<float>(), staging.nbytes()};
  cudaTextureDesc desc = {};
  cudaTextureObject_t tex;
  AT_CUDA_CHECK(cudaCreateTextureObject(&tex, &res, &desc, nullptr));

  at::Tensor high = analyse(audio, staging, tex, kShort);
  at::Tensor low = analyse(audio, staging, tex, kLong);
  at::cuda::getCurrentCUDAStream().synchronize();
  AT_CUDA_CHECK(cudaDestroyTextureObject(tex));
  return std::make_tuple(high, low);
}
