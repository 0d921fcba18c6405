// No earlier iteration makes the launch, so this one must be judged.
#include <cuda_runtime.h>
#include <utility>

texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  for (int step = 0; step < 74; ++step)
    if (step == 8)
      smooth<<<4, 256>>>(out); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
