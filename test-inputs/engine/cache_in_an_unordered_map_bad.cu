// runtime-allow: texture-stale-binding
#include <unordered_map>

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

class Views {
  std::unordered_map<const float *, cudaTextureObject_t> made;

public:
  cudaTextureObject_t of(float *data) {
    auto found = made.find(data);
    if (found == made.end())
      found = made.emplace(data, viewOf(data)).first;
    return found->second;
  }
};

int main() {
  float *a = filled(), *b = filled();
  Views views;
  shift<<<1, 64>>>(views.of(a), b);
  shift<<<1, 64>>>(views.of(b), a);
  shift<<<1, 64>>>(views.of(a), a); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
