// Each device has its own binding of a reference.
// static-only: it needs two GPUs
#include <cuda_runtime.h>

const int n = 256, devices = 2;
texture<float> samples;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(samples, threadIdx.x + 1); }

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  float *in[devices], *out[devices];
  for (int device = 0; device < devices; ++device) {
    cudaSetDevice(device);
    in[device] = zeros(n);
    out[device] = zeros(n);
    cudaBindTexture(nullptr, samples, in[device], n * sizeof(float));
  }
  cudaSetDevice(0);
  shift<<<1, n>>>(out[0]);
  for (int device = 0; device < devices; ++device) {
    cudaSetDevice(device);
    shift<<<1, n>>>(out[device]);
    cudaUnbindTexture(samples);
  }
  return cudaDeviceSynchronize();
}
