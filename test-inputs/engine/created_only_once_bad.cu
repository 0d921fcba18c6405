// runtime-allow: texture-write-read
#include <mutex>

__global__ void shift(cudaTextureObject_t from, float *to) { to[threadIdx.x] = tex1Dfetch<float>(from, threadIdx.x + 1); }

float *filled() {
  float *data;
  cudaMalloc(&data, 512);
  cudaMemset(data, 0, 512);
  return data;
}

cudaTextureObject_t viewOf(float *data) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 512;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

void step(float *from, float *to) {
  static std::once_flag once;
  static cudaTextureObject_t view;
  std::call_once(once, [](float *data) { view = viewOf(data); }, from);
  shift<<<1, 64>>>(view, to); // expect: texture-stale-binding
}

int main() {
  float *a = filled(), *b = filled();
  step(a, b);
  step(b, a);
  return cudaDeviceSynchronize();
}
