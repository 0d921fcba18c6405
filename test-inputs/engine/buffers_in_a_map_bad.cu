#include <map>
#include <string>

texture<float> input;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(input, threadIdx.x + 1); }

int main() {
  std::map<std::string, float *> buffers;
  cudaMalloc(&buffers["density"], 512);
  cudaMemset(buffers["density"], 0, 512);
  cudaBindTexture(0, input, buffers["density"], 512);
  shift<<<1, 64>>>(buffers["density"]); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
