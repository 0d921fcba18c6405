#include <cuda_runtime.h>
#include <utility>

const int n = 4096;
texture<float> signalTex;

__global__ void smooth(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(signalTex, i) + tex1Dfetch(signalTex, (i + 1) % n));
}

__global__ void scale(float *data, float by) { data[blockIdx.x * blockDim.x + threadIdx.x] *= by; }

int main() {
  float *signal, *scratch;
  cudaMalloc((void **)&signal, n * sizeof(float));
  cudaMalloc((void **)&scratch, n * sizeof(float));
  cudaMemset(signal, 0, n * sizeof(float));
  cudaBindTexture(0, signalTex, signal, n * sizeof(float));
  smooth<<<n / 256, 256>>>(scratch);
  std::swap(signal, scratch);
  scale<<<n / 256, 256>>>(signal, 2);
  cudaUnbindTexture(signalTex);
  return cudaDeviceSynchronize();
}
