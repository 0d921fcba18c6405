// The fetch is guarded by a number that a kernel computed.
__device__ int found;

__global__ void count(cudaTextureObject_t image) {
  if (tex1Dfetch<float>(image, threadIdx.x) > 0)
    atomicAdd(&found, 1);
}

__global__ void describe(cudaTextureObject_t image, float *out) {
  for (int point = threadIdx.x; point < found; point += blockDim.x)
    out[point] = tex1Dfetch<float>(image, point);
}

void detect(float *pixels, float *out) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {pixels, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t image;
  cudaCreateTextureObject(&image, &resource, &sampler, nullptr);
  count<<<1, 256>>>(image);
  cudaDestroyTextureObject(image);
  describe<<<1, 32>>>(image, out); // expect: texture-lifetime
  cudaDeviceSynchronize();
}
