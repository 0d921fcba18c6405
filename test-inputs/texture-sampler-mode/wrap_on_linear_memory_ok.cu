#include <cuda_runtime.h>
#include <cstring>

const int n = 1024;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof(resource));
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling;
  memset(&sampling, 0, sizeof(sampling));
  sampling.addressMode[0] = cudaAddressModeWrap;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
