// add_out returns the tensor that it was given, so the convolution's restricted input is its output.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <ATen/Dispatch.h>
#include <ATen/cuda/CUDAContext.h>
#include <torch/library.h>

template <typename T, int Taps>
__global__ void causal_conv(const T *__restrict__ x, const T *__restrict__ taps, T *__restrict__ y, int length) {
  const int t = blockIdx.x * blockDim.x + threadIdx.x, channel = blockIdx.y;
  if (t >= length) return;
  x += channel * length;
  y += channel * length;
  float sum = 0;
  for (int k = 0; k < Taps && k <= t; ++k) sum += float(taps[channel * Taps + k]) * float(x[t - k]);
  y[t] = T(sum);
}

template <typename T>
static void launch(const at::Tensor &x, const at::Tensor &taps, at::Tensor &y) {
  const dim3 grid((x.size(1) + 255) / 256, x.size(0));
  causal_conv<T, 4><<<grid, 256, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<T>(), taps.data_ptr<T>(), y.data_ptr<T>(), x.size(1)); // expect: texture-readonly-load
  C10_CUDA_KERNEL_LAUNCH_CHECK();
}

static at::Tensor residual_conv(const at::Tensor &hidden, const at::Tensor &residual, const at::Tensor &taps,
                                const std::optional<at::Tensor> &bias) {
  TORCH_CHECK(hidden.dim() == 2 && hidden.is_contiguous() && residual.is_contiguous() && taps.is_contiguous());
  at::Tensor out = at::empty(hidden.sizes(), hidden.options());
  {
    at::Tensor summed = at::add_out(out, hidden, residual);
    AT_DISPATCH_FLOATING_TYPES_AND2(at::kHalf, at::kBFloat16, hidden.scalar_type(), "residual_conv",
                                    [&] { launch<scalar_t>(summed, taps, out); });
  }
  if (bias.has_value()) out.add_(bias->unsqueeze(1));
  return out;
}

TORCH_LIBRARY(ssm, m) { m.def("residual_conv", residual_conv); }
