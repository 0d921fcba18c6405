// Two tensors give their untyped pointers to two restricted parameters.
// static-only: it needs PyTorch
#include <torch/extension.h>

__global__ void shift(const float *__restrict__ in, float *__restrict__ out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < count)
    out[i] = in[i + 1];
}

void shiftTensor(torch::Tensor source, torch::Tensor target) {
  int count = source.size(0);
  shift<<<(count + 255) / 256, 256>>>((const float *)source.data_ptr(), (float *)target.data_ptr(), count);
}
