#include <cuda_runtime.h>

const int n = 1024;
texture<float> tex;

__global__ void reverse(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, n - 1 - i);
}

static void bind(const textureReference *ref, const float *data) {
  cudaBindTexture(NULL, ref, data, &ref->channelDesc, n * sizeof(float));
}

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  const textureReference *ref;
  cudaGetTextureReference(&ref, &tex);
  bind(ref, data);
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize();
}
