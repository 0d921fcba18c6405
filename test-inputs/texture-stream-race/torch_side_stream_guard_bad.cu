// The noise is drawn under a guard for a pool stream, and fetched on the current one without a wait.
// static-only: it needs PyTorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/CUDAEvent.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/library.h>

__global__ void dropout_rows(cudaTextureObject_t noise, float *x, int cols, float p) {
  const float keep = tex1Dfetch<float>(noise, blockIdx.x) >= p ? 1.f / (1.f - p) : 0.f;
  for (int c = threadIdx.x; c < cols; c += blockDim.x) x[size_t(blockIdx.x) * cols + c] *= keep;
}

at::Tensor drop_path(const at::Tensor &input, double p) {
  TORCH_CHECK(input.dim() == 2 && input.size(0) > 0 && input.scalar_type() == at::kFloat);
  const int rows = input.size(0), cols = input.size(1);
  at::cuda::CUDAStream current = at::cuda::getCurrentCUDAStream();
  at::cuda::CUDAStream side = at::cuda::getStreamFromPool();

  at::Tensor noise;
  at::cuda::CUDAEvent drawn;
  {
    at::cuda::CUDAStreamGuard on_side(side);
    noise = at::empty({rows}, input.options());
    noise.uniform_(0, 1);
    drawn.record(side);
  }
  at::Tensor out = input.clone(at::MemoryFormat::Contiguous);

  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear = {noise.data_ptr(), cudaCreateChannelDesc<float>(), rows * sizeof(float)};
  cudaTextureDesc td = {};
  cudaTextureObject_t tex = 0;
  C10_CUDA_CHECK(cudaCreateTextureObject(&tex, &rd, &td, nullptr));

  dropout_rows<<<rows, 128, 0, current>>>(tex, out.data_ptr<float>(), cols, p); // expect: texture-stream-race
  current.synchronize();
  C10_CUDA_CHECK(cudaDestroyTextureObject(tex));
  return out;
}

TORCH_LIBRARY(regularize, m) { m.def("drop_path(Tensor input, float p) -> Tensor"); }
TORCH_LIBRARY_IMPL(regularize, CUDA, m) { m.impl("drop_path", TORCH_FN(drop_path)); }
