// The grid has more threads than the binding has elements.
#include <cuda_runtime.h>
#include <cstring>

const int count = 1000;

__global__ void square(cudaTextureObject_t in, float *out, int limit) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i >= limit) return;
  float v = tex1Dfetch<float>(in, i);
  out[i] = v * v;
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, count * sizeof(float));
  cudaMalloc((void **)&out, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  cudaResourceDesc rd;
  memset(&rd, 0, sizeof(rd));
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc td;
  memset(&td, 0, sizeof(td));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  square<<<(count + 255) / 256, 256>>>(tex, out, count);
  return cudaDeviceSynchronize();
}
