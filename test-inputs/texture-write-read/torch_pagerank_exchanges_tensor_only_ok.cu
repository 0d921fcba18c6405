// The slots are traded whole.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <c10/cuda/CUDAGuard.h>
#include <utility>

struct Slot {
  at::Tensor values;
  cudaTextureObject_t texture;
};

static Slot make_slot(at::Tensor values) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = values.mutable_data_ptr();
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = values.numel() * values.itemsize();
  cudaTextureDesc sampler = {};
  cudaTextureObject_t texture = 0;
  C10_CUDA_CHECK(cudaCreateTextureObject(&texture, &res, &sampler, nullptr));
  return {std::move(values), texture};
}

template <typename index_t>
__global__ void pull_ranks(const index_t *rowptr, const index_t *col, const float *weight, cudaTextureObject_t rank, float *next, int n) {
  const int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= n) return;
  float sum = 0;
  for (index_t e = rowptr[v]; e < rowptr[v + 1]; ++e) sum += weight[e] * tex1Dfetch<float>(rank, col[e]);
  next[v] = 0.15f / n + 0.85f * sum;
}

at::Tensor pagerank(const at::Tensor &rowptr, const at::Tensor &col, const at::Tensor &weight) {
  TORCH_CHECK(weight.is_cuda() && weight.dtype() == at::kFloat);
  c10::cuda::CUDAGuard guard(weight.device());
  const auto stream = c10::cuda::getCurrentCUDAStream();
  const int n = rowptr.numel() - 1;
  Slot now = make_slot(at::full({n}, 1.0 / n, weight.options()));
  Slot next = make_slot(at::zeros({n}, weight.options()));

  for (int iteration = 0; iteration < 50; ++iteration) {
    AT_DISPATCH_INDEX_TYPES(rowptr.scalar_type(), "pagerank", [&] {
      pull_ranks<<<(n + 255) / 256, 256, 0, stream>>>(rowptr.data_ptr<index_t>(), col.data_ptr<index_t>(),
                                                      weight.data_ptr<float>(), now.texture, next.values.data_ptr<float>(), n);
    });
    const at::Tensor change = (next.values - now.values).abs().sum();
    now = std::exchange(next, now);
    if (change.item<float>() < 1e-6f) break;
  }
  stream.synchronize();
  cudaDestroyTextureObject(now.texture);
  cudaDestroyTextureObject(next.texture);
  return now.values;
}
