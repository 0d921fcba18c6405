// A dependent launch may start early, directly or in a graph, unless it waits.
// nvcc: -arch=sm_{arch}
// least-arch: 90
// says: "unchecked": 0
#include "view.cuh"

__global__ void fill(float *out) {
  cudaTriggerProgrammaticLaunchCompletion();
  out[threadIdx.x] = threadIdx.x;
}

template <bool waits> __global__ void copy(cudaTextureObject_t in, float *out) {
  if (waits)
    cudaGridDependencySynchronize();
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x);
}

int main() {
  float *in = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaLaunchAttribute early = {cudaLaunchAttributeProgrammaticStreamSerialization};
  early.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t config = {1, 64, 0, nullptr, &early, 1};
  fill<<<1, 64>>>(in);
  MUST(cudaLaunchKernelEx(&config, copy<false>, view, out)); // expect: texture-stream-race
  cudaDeviceSynchronize();
  fill<<<1, 64>>>(in);
  MUST(cudaLaunchKernelEx(&config, copy<true>, view, out));
  cudaDeviceSynchronize();

  config.stream = newStream();
  cudaGraph_t graph = capture(config.stream, [&] {
    fill<<<1, 64, 0, config.stream>>>(in);
    MUST(cudaLaunchKernelEx(&config, copy<false>, view, out + 0)); // expect: texture-stream-race
  });
  MUST(cudaGraphLaunch(instantiate(graph), config.stream));
  return cudaDeviceSynchronize();
}
