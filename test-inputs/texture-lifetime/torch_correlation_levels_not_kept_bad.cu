// Each pooled level is dropped when the next replaces it, and the lookup fetches them all afterwards.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <torch/types.h>

constexpr int kLevels = 3;
struct Pyramid {
  cudaTextureObject_t level[kLevels];
  int width[kLevels];
};

__global__ void lookup_kernel(Pyramid pyramid, const float *coords, float *out, int rows) {
  const int r = blockIdx.x * blockDim.x + threadIdx.x;
  if (r >= rows) return;
#pragma unroll
  for (int l = 0; l < kLevels; l++) {
    const int x = min(max(int(coords[r]) >> l, 0), pyramid.width[l] - 1);
    out[r * kLevels + l] = tex1Dfetch<float>(pyramid.level[l], r * pyramid.width[l] + x);
  }
}

torch::Tensor corr_lookup(const torch::Tensor &volume, const torch::Tensor &coords) {
  TORCH_CHECK(volume.is_cuda() && volume.dim() == 2 && volume.scalar_type() == torch::kFloat32);
  Pyramid pyramid;
  torch::Tensor corr = volume.unsqueeze(1);
  for (int l = 0; l < kLevels; l++) {
    corr = torch::avg_pool1d(corr, {2}, {2}).contiguous();
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = corr.data_ptr<float>();
    res.res.linear.desc = cudaCreateChannelDesc<float>();
    res.res.linear.sizeInBytes = corr.numel() * sizeof(float);
    cudaTextureDesc sampler = {};
    AT_CUDA_CHECK(cudaCreateTextureObject(&pyramid.level[l], &res, &sampler, nullptr));
    pyramid.width[l] = corr.size(-1);
  }

  const int rows = volume.size(0);
  auto centres = (coords * 0.5).contiguous();
  auto out = torch::zeros({rows, kLevels}, volume.options());
  auto stream = at::cuda::getCurrentCUDAStream();
  lookup_kernel<<<(rows + 255) / 256, 256, 0, stream>>>(pyramid, centres.data_ptr<float>(), out.data_ptr<float>(), rows); // expect: texture-lifetime
  stream.synchronize();
  for (int l = 0; l < kLevels; l++) AT_CUDA_CHECK(cudaDestroyTextureObject(pyramid.level[l]));
  return out;
}
