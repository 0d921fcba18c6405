// Gathers by __ldg: between separate buffers, through pointers kept in device
// memory, and within one arena.
#include "cost.h"
struct Fields {
  const float *in;
  float *out;
};
__device__ float gather(const float *in, unsigned i, unsigned n) {
  float sum = 0;
  for (unsigned k = 0; k < 16; ++k)
    sum += __ldg(in + (i + k * 4099) % n);
  return sum;
}
__global__ void direct(const float *in, float *out, unsigned n) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  out[i] = gather(in, i, n);
}
__global__ void indirect(const Fields *f, unsigned n) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  f->out[i] = gather(f->in, i, n);
}
__global__ void halves(float *arena, unsigned from, unsigned to, unsigned n) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  arena[to + i] = gather(arena + from, i, n);
}
int main() {
  const unsigned n = 1 << 23;
  float *a = buffer(n), *b = buffer(n), *arena = buffer(2 * n);
  measure("ldg-separate", 10, [&] {
    direct<<<n / 256, 256>>>(a, b, n);
    std::swap(a, b);
  });
  Fields host{a, b}, *f = buffer<Fields>(1);
  CK(cudaMemcpy(f, &host, sizeof host, cudaMemcpyHostToDevice));
  measure("ldg-pointers-in-memory", 10,
          [&] { indirect<<<n / 256, 256>>>(f, n); });
  unsigned from = 0, to = n;
  measure("ldg-arena-pointers", 10, [&] {
    direct<<<n / 256, 256>>>(arena + from, arena + to, n);
    std::swap(from, to);
  });
  measure("ldg-arena-offsets", 10, [&] {
    halves<<<n / 256, 256>>>(arena, from, to, n);
    std::swap(from, to);
  });
}
