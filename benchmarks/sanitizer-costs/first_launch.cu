// First launches: of 60 small kernels of one module, and of one kernel with 512
// unrolled fetches.
#include "cost.h"
#include <utility>
template <int Taps, int Id>
__global__ void filter(cudaTextureObject_t in, float *out, int shift) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < Taps; ++k)
    sum += tex1Dfetch<float>(in, i + k) * (k + Id + 1);
  out[i + shift] = sum;
}
template <int... Id>
void each(cudaTextureObject_t t, float *out,
          std::integer_sequence<int, Id...>) {
  ((filter<16, Id><<<4, 256>>>(t, out, 0)), ...);
}
template <class Step> void once(const char *name, Step step) {
  const double start = now();
  step();
  CK(cudaDeviceSynchronize());
  printf("%s %.1f\n", name, now() - start);
  fflush(stdout);
}
int main() {
  float *in = buffer(8192), *out = buffer(8192);
  auto t = view(in, 8192);
  once("first-60-kernels",
       [&] { each(t, out, std::make_integer_sequence<int, 60>()); });
  once("first-512-taps", [&] { filter<512, 0><<<4, 256>>>(t, out, 0); });
  once("first-512-taps-same-buffer",
       [&] { filter<512, 1><<<4, 256>>>(t, in, 4096); });
}
