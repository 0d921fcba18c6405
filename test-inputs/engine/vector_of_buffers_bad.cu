#include <cuda_runtime.h>
#include <vector>

const int n = 1024;
struct Level { float *data; cudaTextureObject_t tex; };

static cudaTextureObject_t textureOver(float *data, size_t count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {data, cudaCreateChannelDesc<float>(), count * sizeof(float)};
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  return tex;
}

__global__ void smooth(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n));
}

int main() {
  std::vector<Level> levels;
  for (int k = 0; k < 3; k++) {
    float *data;
    cudaMalloc(&data, n * sizeof(float));
    cudaMemset(data, 0, n * sizeof(float));
    levels.push_back({data, textureOver(data, n)});
  }
  smooth<<<n / 256, 256>>>(levels.front().tex, levels[1].data);
  smooth<<<n / 256, 256>>>(levels[2].tex, levels.back().data); // expect: texture-write-read
  cudaDeviceSynchronize();
  for (const Level &level : levels) {
    cudaDestroyTextureObject(level.tex);
    cudaFree(level.data);
  }
}
