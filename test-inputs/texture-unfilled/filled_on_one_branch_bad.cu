__global__ void copy(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x); }

int main(int argc, char **) {
  float *table, *out;
  cudaMalloc(&table, 256);
  cudaMalloc(&out, 256);
  if (argc > 1) cudaMemset(table, 0, 256);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {table, cudaCreateChannelDesc<float>(), 256};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  copy<<<1, 64>>>(view, out); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
