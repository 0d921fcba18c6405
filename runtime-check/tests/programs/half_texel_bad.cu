// args: --checks=texture-half-texel
// same-output: yes
#include "view.cuh"

__global__ void sample(cudaTextureObject_t in, float shift, float step, float *out) {
  out[threadIdx.x] = tex2D<float>(in, (threadIdx.x + shift) * step, (3 + shift) * step);
}

int main() {
  cudaArray_t array = newArray({32, 32, 0});
  MUST(cudaMemcpy2DToArray(array, 0, 0, ramp(32 * 32), 128, 128, 32, cudaMemcpyDefault));
  float *out = zeros(64);
  cudaTextureDesc sampler = {};
  sample<<<1, 32>>>(viewOf(resourceOf(array), sampler), 0, 1, out);
  sampler.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t filtered = viewOf(resourceOf(array), sampler);
  sample<<<1, 32>>>(filtered, 0.5f, 1, out);
  sample<<<1, 32>>>(filtered, 0, 0.5f, out);
  sample<<<1, 32>>>(filtered, 0, 1, out + 32); // expect: texture-half-texel
  printHash(out, 64);
}
