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

void run(cudaIpcMemHandle_t handle, float *out) {
  float *data;
  cudaIpcOpenMemHandle((void **)&data, handle, cudaIpcMemLazyEnablePeerAccess);
  cudaTextureObject_t in = view(data, 1024);
  mirror<<<1, 256>>>(out, in);
  cudaDeviceSynchronize();
  cudaIpcCloseMemHandle(data);
}
