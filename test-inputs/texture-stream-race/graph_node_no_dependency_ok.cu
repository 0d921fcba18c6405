// The fetching node depends on the node that writes.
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
static float *zeros(size_t count) {
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  return data;
}
__global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n)) / 2;
}
__global__ void produce(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = i;
}
int main() {
  int n = 4096; float *a = zeros(n), *b = zeros(n);
  cudaTextureObject_t tex = linearTexture(a, n);
  cudaGraph_t graph; cudaGraphCreate(&graph, 0);
  void *first[] = {&a, &n}, *second[] = {&tex, &b, &n};
  cudaKernelNodeParams p = {}; p.gridDim = dim3(16); p.blockDim = dim3(256);
  cudaGraphNode_t writer, reader;
  p.func = (void *)produce; p.kernelParams = first;
  cudaGraphAddKernelNode(&writer, graph, nullptr, 0, &p);
  p.func = (void *)smooth; p.kernelParams = second;
  cudaGraphAddKernelNode(&reader, graph, &writer, 1, &p);
  cudaGraphExec_t exec; cudaGraphInstantiate(&exec, graph, 0);
  cudaGraphLaunch(exec, 0);
  return cudaDeviceSynchronize();
}
