// A kernel that is large enough for several scouts. Constants steer it, and an
// argument that is so large that it is read through a register.
#include "view.cuh"

__constant__ float pose[3];

struct Geometry {
  int unused[40] = {}, width = 64, first = 0;
};

static __global__ void project(cudaTextureObject_t in, float *out, const Geometry shape) {
  if (threadIdx.x >= shape.width)
    return;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < 160; k++) {
    float bend = 1 + k * 1e-5f, sway = __sinf(threadIdx.x * bend) * __cosf(blockIdx.x * bend);
    // Only one fetch, in the middle, goes by the last constant.
    float x = threadIdx.x * pose[0] + sway * sway / 64, y = blockIdx.x * pose[0] + (k == 70 ? pose[2] : pose[1]);
    float weight = __frcp_rd(x * x + y + 1) * __fsqrt_rd(x + 2);
    sum += tex2D<float>(in, x, y) * (weight * weight - x) * __sinf(weight + k);
  }
  out[shape.first + blockIdx.x * shape.width + threadIdx.x] = sum;
}

inline void setPose(float step, float top, float stray = 0) {
  const float values[] = {step, top, top + stray};
  MUST(cudaMemcpyToSymbol(pose, values, sizeof values) || cudaDeviceSynchronize());
}

inline void fillRows(cudaArray_t array, int top, const float *from, cudaStream_t stream) {
  MUST(cudaMemcpy2DToArrayAsync(array, 0, top, from, 256, 256, 32, cudaMemcpyDefault, stream));
}
