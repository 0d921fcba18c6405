// The child writes the fetched memory after its parent has ended.
// nvcc: -arch=sm_{arch} -rdc=true
// says: may not fetch that one
// same-output: yes
#include "view.cuh"

__global__ void copyBack(const float *from, float *to) { to[threadIdx.x] = from[threadIdx.x]; }
__global__ void parent(cudaTextureObject_t in, float *out, float *source) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x ^ 1);
  if (threadIdx.x == 0)
    copyBack<<<1, 64, 0, cudaStreamTailLaunch>>>(out, source);
}

int main() {
  float *data = ramp(64);
  parent<<<1, 64>>>(viewOf(data, 64), zeros(64), data);
  printHash(data, 64);
}
