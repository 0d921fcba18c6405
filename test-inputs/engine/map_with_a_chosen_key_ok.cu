#include <map>
#include <string>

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
  const std::string name = argc > 1 ? argv[1] : "first";
  std::map<std::string, float *> buffers;
  buffers["spare"] = filled();
  buffers[name + ".in"] = filled();
  shift<<<1, 64>>>(viewOf(buffers[name + ".in"]), filled());
  return cudaDeviceSynchronize();
}
