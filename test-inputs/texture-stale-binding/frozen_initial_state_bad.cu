// The texture is meant to follow the state.
// static-only: only the source tells which buffer is meant
#include <utility>
static cudaTextureObject_t linearTexture(float *data, size_t count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}
static float *zeros(size_t count) {
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  return data;
}
__global__ void relax(cudaTextureObject_t rhs, const float *u, float *next) { int i = threadIdx.x; next[i] = tex1Dfetch<float>(rhs, i); }
int main() {
  const int n = 256; float *p = zeros(n);
  cudaTextureObject_t rhs = linearTexture(p, n);
  float *next = zeros(n);
  for (int s = 0; s < 100; s++) { relax<<<1, n>>>(rhs, p, next); std::swap(p, next); } // expect: texture-stale-binding
}
