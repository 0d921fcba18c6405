// args: --checks=texture-leak
#include <cuda_runtime.h>

const int n = 1024;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, n - 1 - threadIdx.x);
}

void reverseInto(float *data, float *out) {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampler{};
  cudaTextureObject_t in = 0;
  cudaCreateTextureObject(&in, &resource, &sampler, nullptr); // expect: texture-leak
  reverse<<<1, n>>>(in, out);
  cudaDeviceSynchronize();
}

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  for (int frame = 0; frame < 10; frame++)
    reverseInto(data, out);
  return cudaGetLastError();
}
