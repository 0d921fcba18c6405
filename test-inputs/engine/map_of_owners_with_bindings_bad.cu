#include <map>
#include <memory>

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

struct Layer {
  float *data = filled();
  cudaTextureObject_t view = viewOf(data);
};

int main() {
  std::map<int, std::unique_ptr<Layer>> layers;
  for (int level = 0; level < 4; ++level)
    layers[level] = std::make_unique<Layer>();
  float *result = filled();
  for (auto &[level, layer] : layers)
    shift<<<1, 64>>>(layer->view, layer->data); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
