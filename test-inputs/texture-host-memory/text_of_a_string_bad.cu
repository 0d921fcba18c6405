// A std::string keeps its text on the host.
#include <cuda_runtime.h>
#include <string>

texture<unsigned char> letters;

__global__ void findSpaces(int *isSpace) {
  isSpace[threadIdx.x] = tex1Dfetch(letters, threadIdx.x) == ' ';
}

int main() {
  std::string text(256, 'a');
  int *isSpace;
  cudaMalloc(&isSpace, 256 * sizeof(int));
  cudaBindTexture(nullptr, letters, text.c_str(), text.size()); // expect: texture-host-memory
  findSpaces<<<1, 256>>>(isSpace);
  return cudaDeviceSynchronize();
}
