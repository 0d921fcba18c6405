// static-only: a header is missing
// The tensor's type is another package's, and so is the macro for errors.
#include <tensors/tensor.h> // expect: analysis-incomplete

texture<float> source;

__global__ void shift(float *out, Shape shape) {
  int next = min(threadIdx.x + 1, shape.columns);
  out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1) + next;
}

void shiftLeft(lib::Tensor from, lib::Tensor to, Shape shape) {
  if (cudaBindTexture(0, source, from.data_ptr<float>(), 4096) != cudaSuccess)
    raiseError(<< "can't bind");
  shift<<<1, 256>>>(to.data_ptr<float>(), shape);
}
