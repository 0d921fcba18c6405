// A launch that has been quiet many times picks a destroyed texture from a table.
#include "view.cuh"

__global__ void pick(const cudaTextureObject_t *table, float *out) { out[threadIdx.x] = tex1Dfetch<float>(table[blockIdx.x], threadIdx.x); }

int main() {
  std::vector<cudaTextureObject_t> views(41);
  for (cudaTextureObject_t &view : views)
    view = viewOf(zeros(64), 64);
  cudaDestroyTextureObject(views[40]);
  float *out = zeros(64);
  auto *table = (cudaTextureObject_t *)zeros(80);
  for (int frame = 0; frame < 16; frame++) {
    cudaMemcpy(table, &views[frame == 12], 40 * sizeof *table, cudaMemcpyDefault);
    pick<<<40, 64>>>(table, out); // expect: texture-lifetime
  }
  return cudaDeviceSynchronize();
}
