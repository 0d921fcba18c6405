// Both lists of planes are unbound from the same flow, so the kernel stores where its neighbours __ldg.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <torch/library.h>

namespace {

__device__ __forceinline__ float local_mean(const float *plane, int x, int y, int w) {
  const float *p = plane + y * w + x;
  return 0.25f * (__ldg(p - 1) + __ldg(p + 1) + __ldg(p - w) + __ldg(p + w));
}

__global__ void horn_schunck(const float *u, const float *v, const float *grad, float *u_next, float *v_next, int h, int w) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x + 1, y = blockIdx.y + 1;
  if (x >= w - 1) return;
  const int i = y * w + x;
  const float ix = grad[i], iy = grad[h * w + i], it = grad[2 * h * w + i];
  const float mu = local_mean(u, x, y, w), mv = local_mean(v, x, y, w);
  const float r = (ix * mu + iy * mv + it) / (0.1f + ix * ix + iy * iy);
  u_next[i] = mu - ix * r;
  v_next[i] = mv - iy * r;
}

at::Tensor estimate_flow(const at::Tensor &gradients, int64_t iterations) {
  TORCH_CHECK(gradients.dim() == 3 && gradients.size(0) == 3 && gradients.is_contiguous());
  const int h = gradients.size(1), w = gradients.size(2);
  at::Tensor flow = gradients.new_zeros({2, h, w});
  at::Tensor next = at::zeros_like(flow);
  for (const auto step : c10::irange(iterations)) {
    (void)step;
    std::vector<at::Tensor> in = flow.unbind(0);
    std::vector<at::Tensor> out = flow.unbind(0);
    horn_schunck<<<dim3((w + 127) / 128, h - 2), 128, 0, at::cuda::getCurrentCUDAStream()>>>( // expect: texture-readonly-load
        in[0].const_data_ptr<float>(), in[1].const_data_ptr<float>(), gradients.const_data_ptr<float>(),
        out[0].mutable_data_ptr<float>(), out[1].mutable_data_ptr<float>(), h, w);
    std::swap(flow, next);
  }
  return flow;
}

}  // namespace

TORCH_LIBRARY(flow, m) { m.def("estimate(Tensor gradients, int iterations) -> Tensor"); }
TORCH_LIBRARY_IMPL(flow, CUDA, m) { m.impl("estimate", &estimate_flow); }
