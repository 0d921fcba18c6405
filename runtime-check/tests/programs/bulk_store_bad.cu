// The second store starts before the texture, and reaches into it.
// least-arch: 90
// nvcc: -arch=sm_{arch}
// says: (32 elements)
// says: "unchecked": 0
#include "view.cuh"

__global__ void flush(cudaTextureObject_t in, float *out) {
  __shared__ alignas(16) float tile[64];
  tile[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x) + tex1Dfetch<float>(in, threadIdx.x ^ 1);
  asm volatile("fence.proxy.async;");
  __syncthreads();
  if (threadIdx.x == 0)
    asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 256;"
                 "cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;" ::"l"(out),
                 "r"((unsigned)__cvta_generic_to_shared(tile))
                 : "memory");
}

int main() {
  float *data = zeros(512);
  cudaTextureObject_t view = viewOf(data + 128, 64);
  flush<<<1, 64>>>(view, data + 64);
  flush<<<1, 64>>>(view, data + 96); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
