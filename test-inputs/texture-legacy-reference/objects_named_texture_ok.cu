// args: --checks=texture-legacy-reference
#include <cuda_runtime.h>

const int n = 1024;

struct Material { cudaTextureObject_t texture; };

__global__ void shade(Material surface, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(surface.texture, i);
}

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  Material material;
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaCreateTextureObject(&material.texture, &resource, &sampling, NULL);
  shade<<<n / 256, 256>>>(material, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
