// static-only: a header is missing
// float4 arithmetic comes from the SDK's helper header, which the checker is not given.
#include <cuda_runtime.h>
#include <helper_math.h> // expect: analysis-incomplete

texture<float4, 1> colours;

__global__ void soften(float4 *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 sum = tex1Dfetch(colours, i - 1);
  sum = sum + tex1Dfetch(colours, i + 1);
  out[i] = sum / 2.f;
}

int main() {
  float4 *image, *spare;
  cudaMalloc(&image, 1024 * sizeof(float4));
  cudaMalloc(&spare, 1024 * sizeof(float4));
  cudaMemset(image, 0, 1024 * sizeof(float4));
  cudaBindTexture(nullptr, colours, image, 1024 * sizeof(float4));
  soften<<<4, 256>>>(image); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
