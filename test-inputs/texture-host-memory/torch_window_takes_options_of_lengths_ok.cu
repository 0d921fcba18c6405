// The window is made with the options of the audio.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/Exceptions.h>
#include <cstring>

namespace audio {

__global__ void frame_kernel(const float *wave, float *frames, cudaTextureObject_t window, int hop, int length) {
  const int k = threadIdx.x, t = blockIdx.x * hop + k;
  frames[blockIdx.x * blockDim.x + k] = t < length ? wave[t] * tex1Dfetch<float>(window, k) : 0.f;
}

static cudaTextureObject_t make_lookup(float *values, int64_t count) {
  cudaResourceDesc resource;
  std::memset(&resource, 0, sizeof resource);
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = values;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler;
  std::memset(&sampler, 0, sizeof sampler);
  cudaTextureObject_t lookup = 0;
  AT_CUDA_CHECK(cudaCreateTextureObject(&lookup, &resource, &sampler, nullptr));
  return lookup;
}

std::tuple<at::Tensor, at::Tensor> frame_batch(const at::Tensor &waves, const at::Tensor &lengths, int64_t hop) {
  TORCH_CHECK(waves.is_cuda() && waves.scalar_type() == at::kFloat, "waves must be float and on the GPU");
  TORCH_CHECK(lengths.device().is_cpu(), "lengths must be on the CPU");
  constexpr int64_t kWindow = 512;
  const int64_t count = (waves.size(1) + hop - 1) / hop;
  const at::Tensor window = at::hann_window(kWindow, waves.options());
  const cudaTextureObject_t lookup = make_lookup(window.data_ptr<float>(), window.numel());

  at::Tensor frames = at::empty({waves.size(0), count, kWindow}, waves.options());
  const auto length = lengths.accessor<int64_t, 1>();
  const auto stream = at::cuda::getCurrentCUDAStream();
  for (int64_t b = 0; b < waves.size(0); ++b) {
    at::Tensor wave = waves[b].contiguous();
    frame_kernel<<<count, kWindow, 0, stream>>>(wave.data_ptr<float>(), frames[b].data_ptr<float>(), lookup, hop, length[b]);
  }
  stream.synchronize();
  AT_CUDA_CHECK(cudaDestroyTextureObject(lookup));
  return std::make_tuple(frames, lengths.div(hop, "floor"));
}

}  // namespace audio
