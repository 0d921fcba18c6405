// The helper returns the handle with the tensor that owns its memory, and the caller ties the owner to std::ignore.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <tuple>

template <typename T> static cudaTextureObject_t linear_texture(const at::Tensor &t) {
  TORCH_CHECK(t.is_contiguous() && t.storage_offset() == 0, "expected a dense tensor at the start of its storage");
  cudaResourceDesc res{};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = t.data_ptr();
  res.res.linear.desc = cudaCreateChannelDesc<T>();
  res.res.linear.sizeInBytes = t.nbytes();
  cudaTextureDesc desc{};
  cudaTextureObject_t tex = 0;
  C10_CUDA_CHECK(cudaCreateTextureObject(&tex, &res, &desc, nullptr));
  return tex;
}

static std::tuple<cudaTextureObject_t, at::Tensor> triangular_bank(int bands, int bins, at::TensorOptions options) {
  at::Tensor centres = at::linspace(0, bins - 1, bands, options).unsqueeze(1);
  at::Tensor distance = (at::arange(bins, options).unsqueeze(0) - centres).abs();
  at::Tensor bank = at::clamp_min(1 - distance * (float(bands) / bins), 0);
  return {linear_texture<float>(bank), bank};
}

__global__ void project(const float *power, cudaTextureObject_t bank, float *mel, int bins) {
  const int frame = blockIdx.x, band = threadIdx.x;
  float sum = 0.f;
  for (int k = 0; k < bins; ++k)
    sum += power[frame * bins + k] * tex1Dfetch<float>(bank, band * bins + k);
  mel[frame * blockDim.x + band] = logf(sum + 1e-6f);
}

at::Tensor log_mel(const at::Tensor &magnitude, int64_t bands) {
  TORCH_CHECK(magnitude.is_cuda() && magnitude.dim() == 2 && magnitude.scalar_type() == at::kFloat && bands <= 1024);
  const int frames = magnitude.size(0), bins = magnitude.size(1);
  cudaTextureObject_t bank;
  std::tie(bank, std::ignore) = triangular_bank(bands, bins, magnitude.options());

  at::Tensor power = magnitude.square().contiguous();
  at::Tensor mel = at::zeros({frames, bands}, magnitude.options());
  auto stream = at::cuda::getCurrentCUDAStream();
  project<<<frames, bands, 0, stream>>>(power.data_ptr<float>(), bank, mel.data_ptr<float>(), bins); // expect: texture-lifetime
  stream.synchronize();
  cudaDestroyTextureObject(bank);
  return mel;
}
