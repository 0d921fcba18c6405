// The host doesn't wait after the producer.
// runtime-miss: a host callback counts as ordering everything
#include <atomic>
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
__global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n)) / 2;
}
__global__ void produce(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = i;
}
static std::atomic<bool> done;
int main() {
  const int n = 4096; float *a = zeros(n), *b = zeros(n);
  cudaStream_t s, t; cudaStreamCreate(&s); cudaStreamCreate(&t);
  produce<<<16, 256, 0, s>>>(a, n);
  cudaLaunchHostFunc(s, [](void *) { done = true; }, nullptr);
  smooth<<<16, 256, 0, t>>>(linearTexture(a, n), b, n); // expect: texture-stream-race
}
