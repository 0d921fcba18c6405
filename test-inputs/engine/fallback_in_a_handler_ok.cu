#include <stdexcept>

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

void check(int argc) {
  if (argc < 2)
    throw std::runtime_error("no scratch memory");
}

int main(int argc, char **) {
  float *data = filled();
  cudaTextureObject_t view = 0;
  try {
    view = viewOf(data);
    check(argc);
    cudaDestroyTextureObject(view);
  } catch (const std::exception &) {
    shift<<<1, 64>>>(view, filled());
  }
  return cudaDeviceSynchronize();
}
