#include <cuda_runtime.h>
#include <cstring>

const int n = 1 << 20;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *pinned;
  cudaMallocHost(&pinned, n * sizeof(float));
  memset(pinned, 0, n * sizeof(float));
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof(resource));
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling;
  memset(&sampling, 0, sizeof(sampling));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  cudaStream_t streams[2];
  for (cudaStream_t &s : streams) cudaStreamCreate(&s);
  cudaMemcpyAsync(data, pinned, n * sizeof(float), cudaMemcpyHostToDevice, streams[0]);
  cudaStreamSynchronize(streams[1]);
  reverse<<<n / 256, 256, 0, streams[1]>>>(tex, out); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
