// static-only: a library, with no main
static cudaTextureObject_t linearTexture(float *data, size_t count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

__global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n);
}

void filter(float *in, float *out, int w, int h, int passes) {
  cudaTextureObject_t tex = 0;
  if (w > 0 && h > 0 && passes > 1) tex = linearTexture(in, w * h);
  smooth<<<(w * h + 255) / 256, 256>>>(tex, out, w * h); // expect: texture-lifetime
}
