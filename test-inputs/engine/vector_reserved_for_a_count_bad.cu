#include <cstdlib>
#include <vector>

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

int main(int argc, char **argv) {
  const int count = argc > 1 ? atoi(argv[1]) : 40;
  float *a = filled(), *b = filled();
  std::vector<float *> outputs;
  outputs.reserve(count + 1);
  outputs.push_back(a);
  for (int i = 0; i < count; ++i)
    outputs.push_back(b);
  shift<<<1, 64>>>(viewOf(a), outputs.front()); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
