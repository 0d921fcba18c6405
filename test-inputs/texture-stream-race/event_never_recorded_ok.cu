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
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  cudaStream_t producer, consumer;
  cudaStreamCreate(&producer);
  cudaStreamCreate(&consumer);
  cudaEvent_t ready;
  cudaEventCreateWithFlags(&ready, cudaEventDisableTiming);
  produce<<<n / 256, 256, 0, producer>>>(data);
  cudaEventRecord(ready, producer);
  cudaStreamWaitEvent(consumer, ready, 0);
  reverse<<<n / 256, 256, 0, consumer>>>(tex, out);
  return cudaDeviceSynchronize();
}
