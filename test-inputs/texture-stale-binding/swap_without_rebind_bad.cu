// runtime-allow: texture-in-place
#include <utility>
const int rows = 32, cols = 32;

texture<float, 2> field;

__global__ void grow(float *now, float *next) {
  int x = blockIdx.x, y = threadIdx.x;
  next[x + cols * y] = 2 * tex2D(field, x, y);
}

int main() {
  float host[rows * cols], *now, *next;
  for (float &v : host) v = 1;
  cudaMalloc(&now, sizeof host);
  cudaMalloc(&next, sizeof host);
  cudaMemcpy(now, host, sizeof host, cudaMemcpyHostToDevice);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaBindTexture2D(NULL, field, now, format, cols, rows, cols * sizeof(float));
  for (int step = 0; step < 6; step++) {
    grow<<<cols, rows>>>(now, next); // expect: texture-stale-binding
    std::swap(now, next);
  }
  cudaMemcpy(host, now, sizeof host, cudaMemcpyDeviceToHost);
  return host[1] != 64;
}
