#include <thread>
#include <vector>

texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

static void work(int device, const float *in, float *out) {
  cudaSetDevice(device);
  cudaBindTexture(nullptr, input, in, 1024);
  reverse<<<1, 256>>>(out);
}

void run(float *const *in, float *const *out, int count) {
  std::vector<std::thread> pool;
  for (int i = 0; i < count; ++i)
    pool.push_back(std::thread(work, i, in[i], out[i]));
  for (std::thread &each : pool)
    each.join();
}
