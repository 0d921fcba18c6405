#include <cuda_runtime.h>

const int n = 4096;
texture<float> inTex;

__global__ void smooth(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(inTex, i) + tex1Dfetch(inTex, (i + 1) % n));
}

__global__ void clear(float *out) { out[blockIdx.x * blockDim.x + threadIdx.x] = 0; }

typedef void (*Kernel)(float *);

static void launch(Kernel kernel, float *target) {
  kernel<<<n / 256, 256>>>(target);
}

int main() {
  float *data;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaBindTexture(0, inTex, data, n * sizeof(float));
  const Kernel table[] = {clear, smooth};
  launch(table[0], data);
  return cudaDeviceSynchronize() != cudaSuccess;
}
