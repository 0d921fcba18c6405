// The upload of frame i + 3 reuses a slot while its launch may still fetch.
// static-only: it runs for as long as it has input
#include <cstdio>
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
int main() {
  const int n = 4096, slots = 3; float *slot[slots], *out = zeros(n), *host;
  cudaMallocHost(&host, n * sizeof(float));
  cudaTextureObject_t tex[slots];
  cudaStream_t copy, work; cudaStreamCreate(&copy); cudaStreamCreate(&work);
  cudaEvent_t ready[slots], done[slots];
  for (int k = 0; k < slots; k++) { slot[k] = zeros(n); tex[k] = linearTexture(slot[k], n); cudaEventCreate(&ready[k]); cudaEventCreate(&done[k]); }
  for (int frame = 0; getchar() != EOF; frame++) {
    int k = frame % slots;
    cudaMemcpyAsync(slot[k], host, n * sizeof(float), cudaMemcpyHostToDevice, copy);
    cudaEventRecord(ready[k], copy);
    cudaStreamWaitEvent(work, ready[k], 0);
    smooth<<<16, 256, 0, work>>>(tex[k], out, n); // expect: texture-stream-race
    cudaEventRecord(done[k], work);
  }
  return cudaDeviceSynchronize();
}
