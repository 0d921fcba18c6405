#include <cuda_runtime.h>

const int n = 1 << 20;

__global__ void produce(float *data) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  data[i] = i;
}

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = data;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  cudaStream_t a, b;
  cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&b, cudaStreamNonBlocking);
  cudaEvent_t done;
  cudaEventCreate(&done);
  produce<<<n / 256, 256, 0, a>>>(data);
  cudaEventRecord(done, a);
  cudaEventSynchronize(done);
  reverse<<<n / 256, 256, 0, b>>>(tex, out);
  return cudaDeviceSynchronize();
}
