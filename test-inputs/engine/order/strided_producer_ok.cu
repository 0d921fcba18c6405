// One block strides over the whole buffer.
#include "stages.h"

__global__ void stride(float *out) {
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    out[i] = i;
}

int main() {
  float *data;
  cudaMalloc(&data, bytes);
  stride<<<1, 256>>>(data);
  consume<<<n / 256, 256>>>(viewOf(data), zeros());
  return cudaDeviceSynchronize();
}
