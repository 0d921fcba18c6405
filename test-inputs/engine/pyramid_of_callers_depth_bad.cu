// The depth is the caller's, and the fault is two levels down.
__global__ void shrink(float *out, cudaTextureObject_t in) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 2 * threadIdx.x);
}

static void descend(float *out, float *level, int below, int depth) {
  if (below > 1)
    descend(out, level + 128, below - 1, depth + 1);
  if (depth < 2)
    return;
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {level, cudaCreateChannelDesc<float>(), 512};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  shrink<<<1, 64>>>(level, view); // expect: texture-write-read
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(view);
}

void buildPyramid(float *out, float *pool, int levels) {
  descend(out, pool, levels, 0);
}
