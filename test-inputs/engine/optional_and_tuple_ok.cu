#include <optional>
#include <tuple>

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

std::tuple<cudaTextureObject_t, float *, float *> prepare() {
  float *data = filled();
  return {viewOf(data), data, filled()};
}

int main() {
  auto [view, data, spare] = prepare();
  std::optional<float *> chosen;
  if (!chosen)
    chosen = spare;
  float *to;
  std::tie(to, std::ignore) = std::make_pair(chosen.value_or(nullptr), 0);
  shift<<<1, 64>>>(view, to);
  return cudaDeviceSynchronize();
}
