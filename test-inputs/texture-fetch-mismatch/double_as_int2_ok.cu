#include <cuda_runtime.h>
#include <cstring>

const int n = 1024;

__global__ void copy(cudaTextureObject_t in, double *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int2 bits = tex1Dfetch<int2>(in, i);
  out[i] = __hiloint2double(bits.y, bits.x);
}

int main() {
  double *data, *out;
  cudaMalloc((void **)&data, n * sizeof(double));
  cudaMalloc((void **)&out, n * sizeof(double));
  cudaMemset(data, 0, n * sizeof(double));
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<int2>();
  res.res.linear.sizeInBytes = n * sizeof(double);
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  copy<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
