__global__ void shift(float *out, cudaTextureObject_t in) {
  bool isResident = false;
  float right = tex2D<float>(in, threadIdx.x + 1, 0, &isResident);
  if (isResident)
    out[threadIdx.x] = right;
}

void run(float *data, float *out) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {data, cudaCreateChannelDesc<float>(), 128, 1, 512};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t image;
  cudaCreateTextureObject(&image, &resource, &sampler, nullptr);
  shift<<<1, 64>>>(data, image); // expect: texture-write-read
}
