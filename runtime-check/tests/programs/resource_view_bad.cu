// A view counts its layers from its first, and gives the texels their type.
// says: "unchecked": 0
#include "view.cuh"

__global__ void next(cudaTextureObject_t in, cudaSurfaceObject_t out, int layer) {
  int bits = tex2DLayered<int>(in, threadIdx.x ^ 1, blockIdx.x, 0);
  surf2DLayeredwrite(bits, out, 4 * threadIdx.x, blockIdx.x, layer);
}
__global__ void asFloat(cudaTextureObject_t in, float *out) { *out = tex2DLayered<float>(in, 0, 0, 0); }

int main() {
  cudaArray_t array = newArray({32, 8, 3}, cudaArrayLayered);
  cudaResourceViewDesc part = {cudaResViewFormatSignedInt1, 32, 8, 3, 0, 0, 1, 2};
  cudaTextureObject_t view = viewOf(resourceOf(array), {}, &part);
  next<<<8, 32>>>(view, surfaceOf(array), 0);
  next<<<8, 32>>>(view, surfaceOf(array), 1); // expect: texture-write-read
  asFloat<<<1, 1>>>(view, zeros(1)); // expect: texture-fetch-mismatch
  return cudaDeviceSynchronize();
}
