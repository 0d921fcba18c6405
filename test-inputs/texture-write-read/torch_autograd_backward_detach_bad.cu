// The backward pass takes a detached view of the incoming gradient for its result.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <torch/autograd.h>
#include <torch/library.h>

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

template <int Direction> __global__ void difference(cudaTextureObject_t src, float *dst, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const int j = (i + Direction + n) % n;
  dst[i] = tex1Dfetch<float>(src, j) - tex1Dfetch<float>(src, i);
}

template <int Direction> static void launch(const at::Tensor &src, at::Tensor &dst) {
  TORCH_CHECK(src.is_cuda() && src.numel() > 1);
  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = src.data_ptr<float>();
  rd.res.linear.sizeInBytes = src.nbytes();
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  cudaTextureDesc td = {};
  cudaTextureObject_t tex;
  AT_CUDA_CHECK(cudaCreateTextureObject(&tex, &rd, &td, nullptr));
  const int n = src.numel();
  cudaStream_t stream = at::cuda::getCurrentCUDAStream();
  difference<Direction><<<(n + 511) / 512, 512, 0, stream>>>(tex, dst.mutable_data_ptr<float>(), n); // expect: texture-write-read
  AT_CUDA_CHECK(cudaStreamSynchronize(stream));
  AT_CUDA_CHECK(cudaDestroyTextureObject(tex));
}

struct CircularDiff : torch::autograd::Function<CircularDiff> {
  static at::Tensor forward(AutogradContext *, const at::Tensor &input) {
    at::Tensor x = input.clone(at::MemoryFormat::Contiguous);
    at::Tensor y = at::empty_like(x);
    launch<1>(x, y);
    return y;
  }

  static variable_list backward(AutogradContext *, variable_list grads) {
    at::Tensor grad_out = grads[0].clone(at::MemoryFormat::Contiguous);
    at::Tensor grad_in = grad_out.detach().view({-1});
    launch<-1>(grad_out, grad_in);
    return {grad_in.view_as(grad_out)};
  }
};

static at::Tensor circular_diff(const at::Tensor &x) { return CircularDiff::apply(x); }

TORCH_LIBRARY(signal_ops, m) { m.def("circular_diff(Tensor x) -> Tensor"); }
TORCH_LIBRARY_IMPL(signal_ops, Autograd, m) { m.impl("circular_diff", circular_diff); }
