// static-only: a library, with no main
// A surface's x is in bytes, also where the surface comes from the caller.
#include <cuda_runtime.h>

__global__ void pack(const float4 *in, cudaSurfaceObject_t stack, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x < width)
    surf2DLayeredwrite(in[(blockIdx.z * height + y) * width + x], stack, x * sizeof(float4), y, blockIdx.z);
}

void packImages(const float4 *in, cudaSurfaceObject_t stack, int width, int height, int layers) {
  pack<<<dim3((width + 63) / 64, height, layers), 64>>>(in, stack, width, height);
}
