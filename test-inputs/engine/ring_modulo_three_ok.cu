#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

static cudaTextureObject_t view(float *data, size_t count) {
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

__global__ void leapfrog(cudaTextureObject_t prev, cudaTextureObject_t curr, float *next) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  next[i] = 2 * tex1Dfetch<float>(curr, (i + 1) % n) - tex1Dfetch<float>(prev, i);
}

int main(int argc, char **) {
  float *u[3];
  cudaTextureObject_t tex[3];
  for (int k = 0; k < 3; k++) {
    cudaMalloc(&u[k], n * sizeof(float));
    cudaMemset(u[k], 0, n * sizeof(float));
    tex[k] = view(u[k], n);
  }
  for (int t = 0; t < 40 * argc; t++)
    leapfrog<<<n / 256, 256>>>(tex[t % 3], tex[(t + 1) % 3], u[(t + 2) % 3]);
  return cudaDeviceSynchronize();
}
