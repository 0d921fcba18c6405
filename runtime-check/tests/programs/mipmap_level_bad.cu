// says: "instrumented": 3, "cleared": 0, "unchecked": 0
#include "view.cuh"

__global__ void shrink(cudaTextureObject_t in, cudaSurfaceObject_t out, float level) {
  float value = tex2DLod<float>(in, (threadIdx.x + 1.f) / blockDim.x, (blockIdx.x + 1.f) / gridDim.x, level);
  surf2Dwrite(value, out, 4 * threadIdx.x, blockIdx.x);
}

int main() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc whole = {cudaResourceTypeMipmappedArray};
  MUST(cudaMallocMipmappedArray(&whole.res.mipmap.mipmap, &format, {64, 64}, 3, cudaArraySurfaceLoadStore));
  cudaTextureDesc sampler = {};
  sampler.filterMode = sampler.mipmapFilterMode = cudaFilterModeLinear;
  sampler.normalizedCoords = 1;
  sampler.maxMipmapLevelClamp = 2;
  cudaTextureObject_t view = viewOf(whole, sampler);
  cudaArray_t level;
  MUST(cudaGetMipmappedArrayLevel(&level, whole.res.mipmap.mipmap, 1));
  shrink<<<32, 32>>>(view, surfaceOf(level), 0);
  shrink<<<32, 32>>>(view, surfaceOf(level), 2);
  shrink<<<32, 32>>>(view, surfaceOf(level), 0.5f); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
