#include <vector>
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  std::vector<float *> outputs;
  for (int i = 0; i < 20; i++) outputs.push_back(out);
  outputs.push_back(in);
  smooth<<<4, 256>>>(outputs.back()); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
