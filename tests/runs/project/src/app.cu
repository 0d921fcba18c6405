// One launch for each answer. The checker is not given lib/, so it can't tell
// which buffer 'choose' returns.
#include <cuda_runtime.h>

float *choose(float *first, float *second, bool wantsFirst);

namespace filters {
template <int Step>
__global__ void shift(cudaTextureObject_t view, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(view, (threadIdx.x + Step) % 256);
}
} // namespace filters

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 1024);
  cudaMalloc(&out, 1024);
  cudaMemset(in, 0, 1024);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {in, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  const char mode = argc > 1 ? argv[1][0] : ' ';

  filters::shift<1><<<1, 256>>>(view, in);  // faulty
  filters::shift<2><<<1, 256>>>(view, out); // clean
  float *target = choose(in, out, mode == 'a');
  filters::shift<3><<<1, 256>>>( // unchecked
      view, target);
  if (mode == 'r')
    filters::shift<4><<<1, 256>>>(view, target); // rare
  return cudaDeviceSynchronize();
}
