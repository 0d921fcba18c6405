#include <cuda_runtime.h>

const int n = 1024;
texture<float> tex;

__global__ void reverse(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, n - 1 - i);
}

int main() {
  float *in = NULL, *out = NULL;
  cudaError_t status = cudaMalloc((void **)&in, n * sizeof(float));
  if (status != cudaSuccess) goto Error;
  status = cudaMalloc((void **)&out, n * sizeof(float));
  if (status != cudaSuccess) goto Error;
  status = cudaMemset(in, 0, n * sizeof(float));
  if (status != cudaSuccess) goto Error;
  status = cudaBindTexture(0, tex, in, n * sizeof(float));
  if (status != cudaSuccess) goto Error;
  reverse<<<n / 256, 256>>>(in); // expect: texture-write-read
  status = cudaDeviceSynchronize();
Error:
  cudaUnbindTexture(tex);
  cudaFree(in);
  cudaFree(out);
  return status;
}
