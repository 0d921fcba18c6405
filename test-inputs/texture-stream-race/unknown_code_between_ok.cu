// static-only: a library, with no main
void waitForUploads();

__global__ void sample(cudaTextureObject_t in, float2 at, float *out) { out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x) * at.x; }

void project(const float *pinned, float *out) {
  cudaStream_t upload, work;
  cudaStreamCreate(&upload);
  cudaStreamCreate(&work);
  float *data;
  cudaMalloc(&data, 256);
  cudaMemcpyAsync(data, pinned, 256, cudaMemcpyHostToDevice, upload);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {data, cudaCreateChannelDesc<float>(), 256};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  float2 at = {1, 0};
  waitForUploads();
  sample<<<1, 64, 0, work>>>(view, at, out); // expect: analysis-incomplete
}
