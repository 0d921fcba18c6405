#include <cuda_runtime.h>
#include <cstring>
#include <thrust/device_vector.h>

const int n = 4096;

__global__ void smooth(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n));
}

int main() {
  thrust::device_vector<float> values(n, 1.0f);
  thrust::device_vector<float> &result = values;
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof(resource));
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = thrust::raw_pointer_cast(values.data());
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling;
  memset(&sampling, 0, sizeof(sampling));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  smooth<<<n / 256, 256>>>(tex, thrust::raw_pointer_cast(&result[0])); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
