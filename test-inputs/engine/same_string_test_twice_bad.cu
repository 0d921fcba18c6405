// runtime-allow: texture-write-read
#include <string>
#include <utility>
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main(int argc, char **argv) {
  const std::string mode = argc > 1 ? argv[1] : "texture";
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  for (int step = 0; step < 100; step++) {
    if (mode == "texture") smooth<<<4, 256>>>(out); // expect: texture-stale-binding
    std::swap(in, out);
  }
  return cudaDeviceSynchronize();
}
