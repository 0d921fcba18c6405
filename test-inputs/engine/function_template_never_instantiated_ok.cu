// static-only: it has no main

__global__ void shift(cudaTextureObject_t from, float *to) { to[blockIdx.x] = tex1Dfetch<float>(from, blockIdx.x + 1); }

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

template <class Image, int Threads> void scroll(Image &picture, float *data) {
  shift<<<picture.height, Threads>>>(viewOf(data), filled());
}
