// runtime-allow: texture-write-read
#include <cuda_runtime.h>
#include <utility>

const int n = 4096;

static cudaTextureObject_t makeTexture(float *data, size_t count) {
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear = {data, cudaCreateChannelDesc<float>(), count * sizeof(float)};
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  return tex;
}

__global__ void diffuse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n));
}

int main() {
  float *src, *dst;
  cudaMalloc((void **)&src, n * sizeof(float));
  cudaMalloc((void **)&dst, n * sizeof(float));
  cudaMemset(src, 0, n * sizeof(float));
  cudaTextureObject_t srcTex = makeTexture(src, n), dstTex = makeTexture(dst, n);
  for (int it = 0; it < 50; ++it) {
    diffuse<<<n / 256, 256>>>(srcTex, dst); // expect: texture-stale-binding
    std::swap(src, dst);
  }
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(srcTex);
  cudaDestroyTextureObject(dstTex);
}
