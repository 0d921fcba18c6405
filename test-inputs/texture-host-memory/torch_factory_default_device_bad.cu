// The table's options name a type but no device, so it is made on the CPU.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>

constexpr int kEntries = 1024;

template <typename scalar_t>
__global__ void apply_curve(cudaTextureObject_t curve, const scalar_t *in, scalar_t *out, int64_t count) {
  int64_t i = int64_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i >= count) return;
  int slot = __float2int_rn(__saturatef(static_cast<float>(in[i])) * (kEntries - 1));
  out[i] = static_cast<scalar_t>(tex1Dfetch<float>(curve, slot));
}

torch::Tensor adjust_gamma(torch::Tensor image, double gamma) {
  TORCH_CHECK(image.is_cuda() && image.is_contiguous() && image.numel() > 0);
  c10::cuda::CUDAGuard guard(image.device());
  auto options = torch::TensorOptions().dtype(torch::kFloat32);
  torch::Tensor curve = torch::linspace(0, 1, kEntries, options).pow(gamma);
  torch::Tensor out = torch::empty_like(image);

  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = curve.data_ptr<float>();
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = kEntries * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, nullptr); // expect: texture-host-memory

  const int64_t count = image.numel();
  const cudaStream_t stream = at::cuda::getCurrentCUDAStream().stream();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(image.scalar_type(), "adjust_gamma", ([&] {
    apply_curve<scalar_t><<<(count + 255) / 256, 256, 0, stream>>>(tex, image.data_ptr<scalar_t>(),
                                                                   out.data_ptr<scalar_t>(), count);
  }));
  cudaStreamSynchronize(stream);
  cudaDestroyTextureObject(tex);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  m.def("adjust_gamma", &adjust_gamma, py::arg("image"), py::arg("gamma") = 2.2);
}
