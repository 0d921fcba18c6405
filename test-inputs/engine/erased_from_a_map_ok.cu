#include <map>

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

struct View {
  explicit View(float *data) : handle(viewOf(data)) {}
  View(const View &) = delete;
  ~View() { cudaDestroyTextureObject(handle); }
  cudaTextureObject_t handle;
};

int main() {
  std::map<int, View> views;
  views.emplace(1, filled());
  views.emplace(2, filled());
  views.emplace(3, filled());
  cudaTextureObject_t kept = views.at(2).handle;
  for (auto each = views.begin(); each != views.end();)
    if (each->first == 1)
      views.erase(each++);
    else
      ++each;
  shift<<<1, 64>>>(kept, filled());
  return cudaDeviceSynchronize();
}
