// The x of sust.p counts texels.
// says: (32 elements)
#include "view.cuh"

__global__ void shift(cudaTextureObject_t in, cudaSurfaceObject_t out, int from) {
  int bits = __float_as_int(tex2D<float>(in, from + (threadIdx.x ^ 1), 0));
  asm volatile("sust.p.2d.b32.trap [%0, {%1, %2}], {%3};" ::"l"(out), "r"(threadIdx.x), "r"(0), "r"(bits));
}

int main() {
  cudaArray_t array = newArray({64, 2});
  cudaTextureObject_t view = viewOf(resourceOf(array));
  shift<<<1, 32>>>(view, surfaceOf(array), 32);
  shift<<<1, 32>>>(view, surfaceOf(array), 0); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
