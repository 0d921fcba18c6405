// The default weights are declared outside the branch.
// static-only: it needs PyTorch
#include <torch/extension.h>
#include <ATen/cuda/CUDAContext.h>

#define CHECK_INPUT(x) TORCH_CHECK((x).is_cuda() && (x).is_contiguous(), #x " must be a contiguous CUDA tensor")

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

template <typename scalar_t>
__global__ void focal_loss_kernel(const scalar_t *probability, const int64_t *label, cudaTextureObject_t weight,
                                  scalar_t *loss, int classes, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float p = probability[i * classes + label[i]];
  loss[i] = -tex1Dfetch<float>(weight, (int)label[i]) * (1 - p) * (1 - p) * logf(p);
}

torch::Tensor focal_loss(torch::Tensor logits, torch::Tensor labels, c10::optional<torch::Tensor> weight) {
  CHECK_INPUT(logits);
  CHECK_INPUT(labels);
  const int n = logits.size(0), classes = logits.size(1);
  cudaTextureObject_t tex;
  torch::Tensor balanced;
  if (weight) {
    CHECK_INPUT(weight.value());
    TORCH_CHECK(weight->scalar_type() == torch::kFloat);
    tex = linear_texture<float>(weight.value());
  } else {
    torch::Tensor counts = torch::bincount(labels, {}, classes).to(torch::kFloat);
    balanced = counts.clamp_min(1).reciprocal();
    tex = linear_texture<float>(balanced);
  }

  logits = logits.softmax(1);
  auto loss = logits.new_zeros({n});
  auto stream = at::cuda::getCurrentCUDAStream();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(logits.scalar_type(), "focal_loss", [&] {
    focal_loss_kernel<<<(n + 255) / 256, 256, 0, stream>>>(logits.data_ptr<scalar_t>(), labels.data_ptr<int64_t>(), tex,
                                                           loss.data_ptr<scalar_t>(), classes, n);
  });
  stream.synchronize();
  cudaDestroyTextureObject(tex);
  return loss.mean();
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("focal_loss", &focal_loss); }
