#include <cuda_runtime.h>
#include <vector>

const int n = 1024;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  std::vector<float> host(n, 1.0f);
  float *d_in, *d_out;
  cudaMalloc(&d_in, n * sizeof(float));
  cudaMalloc(&d_out, n * sizeof(float));
  cudaMemcpy(d_in, host.data(), n * sizeof(float), cudaMemcpyHostToDevice);
  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = d_in;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  reverse<<<n / 256, 256>>>(tex, d_out);
  return cudaDeviceSynchronize();
}
