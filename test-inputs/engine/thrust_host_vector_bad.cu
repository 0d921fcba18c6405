#include <cuda_runtime.h>
#include <thrust/host_vector.h>

const int n = 1024;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  thrust::host_vector<float> values(n, 1.0f);
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = thrust::raw_pointer_cast(values.data());
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr); // expect: texture-host-memory
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
