// std::tie replaces the samples with their sorted copy, which frees the tensor that the texture was made on.
// static-only: it needs PyTorch
#include <torch/torch.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAStream.h>
#include <tuple>

template <typename T>
static void bind_linear(cudaTextureObject_t *tex, const torch::Tensor &tensor) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = tensor.data_ptr<T>();
  resource.res.linear.desc = cudaCreateChannelDesc<T>();
  resource.res.linear.sizeInBytes = tensor.size(0) * sizeof(T);
  cudaTextureDesc description = {};
  C10_CUDA_CHECK(cudaCreateTextureObject(tex, &resource, &description, nullptr));
}

__global__ void quantiles_kernel(cudaTextureObject_t sorted, int n, float *q) {
  const float at = (n - 1) * threadIdx.x / float(blockDim.x - 1);
  const int below = int(at);
  const float a = tex1Dfetch<float>(sorted, below), b = tex1Dfetch<float>(sorted, min(below + 1, n - 1));
  q[threadIdx.x] = a + (at - below) * (b - a);
}

std::tuple<torch::Tensor, torch::Tensor> percentiles(const torch::Tensor &activations) {
  TORCH_CHECK(activations.is_cuda() && activations.scalar_type() == torch::kFloat32);
  torch::NoGradGuard no_grad;
  torch::Tensor samples = activations.reshape({-1}).abs(), order;
  cudaTextureObject_t tex;
  bind_linear<float>(&tex, samples);
  std::tie(samples, order) = samples.sort();

  torch::Tensor q = samples.new_zeros({101});
  auto stream = c10::cuda::getCurrentCUDAStream(samples.get_device());
  quantiles_kernel<<<1, 101, 0, stream.stream()>>>(tex, samples.numel(), q.data_ptr<float>()); // expect: texture-stale-binding
  stream.synchronize();
  C10_CUDA_CHECK(cudaDestroyTextureObject(tex));
  return {q, order};
}
