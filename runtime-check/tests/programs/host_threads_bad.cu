// says: "count": 20
// says: "instrumented": 160
// exit: 0
#include <thread>
#include <vector>
#include "view.cuh"

void work(bool inPlace) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  for (int round = 0; round < 20; round++) {
    float *in = zeros(256), *out = zeros(256);
    cudaTextureObject_t view = viewOf(in, 256);
    smooth<<<1, 256, 0, stream>>>(view, inPlace ? in : out, 256); // expect: texture-write-read
    cudaStreamSynchronize(stream);
    cudaDestroyTextureObject(view);
    cudaFree(in);
    cudaFree(out);
  }
}

int main() {
  std::vector<std::thread> threads;
  for (int i = 0; i < 8; i++)
    threads.emplace_back(work, i == 3);
  for (std::thread &thread : threads)
    thread.join();
  return cudaDeviceSynchronize();
}
