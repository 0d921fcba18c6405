#include <iostream>
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaBindTexture(0, tex, in, 4096);
  std::cout << "arguments: " << argc << "\n";
  smooth<<<4, 256>>>(out); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
