// The number of buffers is not known, but neighbours are never the same one.
#include <cuda_runtime.h>

const int n = 1024;
texture<float> levelTex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(levelTex, i) + tex1Dfetch(levelTex, (i + 1) % n));
}

int main(int argc, char **) {
  int levels = 20 * argc;
  float **level = new float *[levels];
  for (int l = 0; l < levels; l++) {
    cudaMalloc((void **)&level[l], n * sizeof(float));
    cudaMemset(level[l], 0, n * sizeof(float));
  }
  for (int l = 1; l < levels; l++) {
    cudaBindTexture(0, levelTex, level[l - 1], n * sizeof(float));
    smooth<<<n / 256, 256>>>(level[l]);
  }
  return cudaDeviceSynchronize();
}
