// The stream that ends first has a copy, the fetch, or belongs to a thread.
// says: "unchecked": 0
#include "view.cuh"
#include <thread>

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
  float *in = zeros(64), *from = ramp(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaStream_t kept = newStream(), gone = newStream();
  MUST(cudaMemcpyAsync(in, from, 256, cudaMemcpyDefault, gone) || cudaStreamDestroy(gone));
  smooth<<<1, 64, 0, kept>>>(view, out, 64); // expect: texture-stream-race
  cudaDeviceSynchronize();

  gone = newStream();
  smooth<<<1, 64, 0, gone>>>(view, out, 64); // expect: texture-stream-race
  MUST(cudaStreamDestroy(gone) || cudaMemsetAsync(in, 0, 256, kept) || cudaDeviceSynchronize());

  std::thread([&] { fill<<<1, 64, 0, cudaStreamPerThread>>>(in); }).join();
  smooth<<<1, 64, 0, kept>>>(view, out, 64); // expect: texture-stream-race
  cudaDeviceSynchronize();

  gone = newStream();
  fill<<<1, 64, 0, gone>>>(in);
  order(gone, kept);
  MUST(cudaStreamDestroy(gone));
  smooth<<<1, 64, 0, kept>>>(view, out, 64);
  return cudaDeviceSynchronize();
}
