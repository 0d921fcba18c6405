#include <cuda_runtime.h>

const int n = 1024;

__global__ void initialise(float **planes) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  planes[blockIdx.y][i] = i;
}

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *planes[2], **table;
  cudaMalloc(&planes[0], n * sizeof(float));
  cudaMalloc(&planes[1], n * sizeof(float));
  cudaMalloc(&table, sizeof planes);
  cudaMemcpy(table, planes, sizeof planes, cudaMemcpyHostToDevice);
  initialise<<<dim3(n / 256, 2), 256>>>(table);
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = planes[1];
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  reverse<<<n / 256, 256>>>(tex, planes[0]);
  return cudaDeviceSynchronize();
}
