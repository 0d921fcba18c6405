// Two counted readers use slot 0, so the second one's bind replaces the first one's.
// static-only: a library, with no main
#include <cuda_runtime.h>

texture<float> slot0, slot1;

template <int Slot> struct Reader {
  static int copies;
  const float *data;
  Reader(const float *data, size_t bytes) : data(data) {
    cudaBindTexture(nullptr, Slot ? slot1 : slot0, data, bytes);
    ++copies;
  }
  Reader(const Reader &other) : data(other.data) { ++copies; }
  ~Reader() {
    if (!--copies)
      cudaUnbindTexture(Slot ? slot1 : slot0);
  }
  __device__ float operator[](int i) const { return Slot ? tex1Dfetch(slot1, i) : tex1Dfetch(slot0, i); }
};
template <int Slot> int Reader<Slot>::copies = 0;

template <typename A, typename B> struct Operands {
  A left;
  B right;
};

template <typename A, typename B> __global__ void outer(Operands<A, B> in, float *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = in.left[blockIdx.x] * in.right[threadIdx.x];
}

void outerProduct(const float *x, const float *y, float *inner, float *halo) {
  Reader<0> left(x, 1024);
  Reader<0> right(y, 1024);
  Operands<decltype(left), decltype(right)> in{left, right};
  outer<<<256, 256>>>(in, inner); // expect: texture-shared-reference
  outer<<<1, 256>>>(in, halo); // expect: texture-shared-reference
}
