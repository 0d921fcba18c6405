// Declarations, parameters and kernels that macros make or that #if chooses.
#include <cstdio>

#define DEVICE static __device__ inline
#define DECLARE(name) texture<int> name##Table
#define ATTACH(what, to) cudaBindTexture(0, what, to, 64)
#define STAGE(name, op) \
  __global__ void name(float *out) { out[threadIdx.x] = op(threadIdx.x); }

DECLARE(first);
DECLARE(second);
#ifdef WIDE
texture<float2> weights;
#else
texture<float> weights;
#endif
#if BIASED
texture<int> bias;
#endif

DEVICE float weight(int at
#ifdef WIDE
                    , bool takesY
#endif
                    ) {
#ifdef WIDE
  float2 pair = tex1Dfetch(weights, at);
  return takesY ? pair.y : pair.x;
#else
  return tex1Dfetch(weights, at);
#endif
}

#ifdef WIDE
#define WEIGHT(at) weight(at, true)
#else
#define WEIGHT(at) weight(at)
#endif

DEVICE int offset() {
#if BIASED
  return tex1Dfetch(bias, 2);
#else
  return 0;
#endif
}

DEVICE float mixed(int at) {
  return WEIGHT(at) * tex1Dfetch(firstTable, at) + tex1Dfetch(secondTable, at) + offset();
}

STAGE(mix, mixed)

int main() {
  int numbers[16], *ints;
  float values[16], *floats, *out;
  for (int i = 0; i < 16; i++) numbers[i] = 3 * i + 1, values[i] = 0.5f * i;
  cudaMalloc(&ints, 64);
  cudaMalloc(&floats, 64);
  cudaMalloc(&out, 64);
  cudaMemcpy(ints, numbers, 64, cudaMemcpyHostToDevice);
  cudaMemcpy(floats, values, 64, cudaMemcpyHostToDevice);
  ATTACH(firstTable, ints);
  ATTACH(secondTable, ints);
  ATTACH(weights, floats);
#if BIASED
  ATTACH(bias, ints);
#endif
  mix<<<1, 8>>>(out);
  cudaMemcpy(values, out, 32, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 8; i++) printf("%a\n", values[i]);
  return cudaGetLastError();
}
