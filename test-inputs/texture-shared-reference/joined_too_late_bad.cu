#include <thread>

texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

static void work(int device, const float *in, float *out) {
  cudaSetDevice(device);
  cudaBindTexture(nullptr, input, in, 1024);
  reverse<<<1, 256>>>(out); // expect: texture-shared-reference
}

void run(float *left, float *right, float *out) {
  std::thread first(work, 0, left, out);
  std::thread second(work, 0, right, out + 256);
  if (first.joinable())
    first.join();
  second.join();
}
