// The next layer or slice is uploaded while the last one is fetched.
#include "view.cuh"

__global__ void layer(cudaTextureObject_t in, float *out, int z) {
  out[blockIdx.x * 32 + threadIdx.x] = tex2DLayered<float>(in, threadIdx.x, blockIdx.x, z);
}
__global__ void slice(cudaTextureObject_t in, float *out, int z) {
  out[blockIdx.x * 32 + threadIdx.x] = tex3D<float>(in, threadIdx.x + .5f, blockIdx.x + .5f, z + .5f);
}

int main() {
  float *frame = ramp(32 * 32), *out = zeros(32 * 32);
  cudaStream_t uploads = newStream(), work = newStream();
  for (const bool layered : {true, false}) {
    cudaArray_t array = newArray({32, 32, 12}, layered ? cudaArrayLayered : 0);
    cudaTextureObject_t view = viewOf(resourceOf(array), {{cudaAddressModeClamp, cudaAddressModeClamp, cudaAddressModeClamp}, cudaFilterModeLinear});
    for (size_t z = 0; z < 12; z++) {
      cudaMemcpy3DParms copy = {nullptr, {}, {frame, 128, 32, 32}, array, {0, 0, z}, {}, {32, 32, 1}, cudaMemcpyDefault};
      MUST(cudaMemcpy3DAsync(&copy, uploads));
      order(uploads, work);
      (layered ? layer : slice)<<<32, 32, 0, work>>>(view, out, z);
    }
  }
  return cudaDeviceSynchronize();
}
