static cudaTextureObject_t view(float *data, size_t bytes) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {data, cudaCreateChannelDesc<float>(), bytes};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t made;
  cudaCreateTextureObject(&made, &resource, &sampler, nullptr);
  return made;
}

__global__ void mirror(float *out, cudaTextureObject_t in) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}

void run(float *const *data, float *const *out) {
  cudaTextureObject_t views[2];
  for (int device = 0; device < 2; ++device) {
    cudaSetDevice(device);
    views[device] = view(data[device], 1024);
  }
  for (int device = 0; device < 2; ++device) {
    cudaSetDevice(device);
    mirror<<<1, 256>>>(out[device], views[0]); // expect: texture-device
  }
}
