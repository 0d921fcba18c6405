// runtime-miss: only the source tells which buffer is meant
#include <utility>
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

std::pair<float *, float *> allocate() {
  float *a, *b;
  cudaMalloc(&a, 4096);
  cudaMalloc(&b, 4096);
  return {a, b};
}

int main() {
  auto [now, next] = allocate();
  float *result;
  cudaMalloc(&result, 4096);
  cudaMemset(now, 0, 4096);
  cudaBindTexture(0, tex, now, 4096);
  smooth<<<4, 256>>>(next);
  std::swap(now, next);
  smooth<<<4, 256>>>(result); // expect: texture-stale-binding
  return cudaDeviceSynchronize();
}
