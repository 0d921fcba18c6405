// also-nvcc: -arch=sm_{arch}
// also-nvcc: -arch=sm_{arch} -rdc=true
// says: virtual calls
#include "view.cuh"

struct Source {
  __device__ virtual float at(cudaTextureObject_t, int) const { return 1; }
};
struct Neighbour : Source {
  __device__ float at(cudaTextureObject_t in, int i) const override { return 1 + tex1Dfetch<float>(in, i ^ 1); }
};
__device__ const Source *chosen;

__global__ void choose() { chosen = new Neighbour; }
__global__ void apply(cudaTextureObject_t in, float *out) { out[threadIdx.x] = chosen->at(in, threadIdx.x); }

int main() {
  float *data = zeros(64);
  cudaTextureObject_t view = viewOf(data, 64);
  choose<<<1, 1>>>();
  apply<<<1, 64>>>(view, zeros(128));
  apply<<<1, 64>>>(view, data); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
