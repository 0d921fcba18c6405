#include <future>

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
  auto first = std::async(std::launch::async, work, 0, left, out);
  auto second = std::async(std::launch::async, work, 0, right, out + 256);
  first.get();
  second.get();
}
