#include <cuda_runtime.h>

const int n = 1 << 20;

__global__ void produce(float *data) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  data[i] = i;
}

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  cudaStream_t blocking;
  cudaStreamCreate(&blocking);
  produce<<<n / 256, 256>>>(data);
  reverse<<<n / 256, 256, 0, blocking>>>(tex, out);
  produce<<<n / 256, 256>>>(data);
  return cudaDeviceSynchronize();
}
