// static-only: it needs a graphics buffer
// A mapped graphics buffer's address is valid until it is unmapped, and may differ at the next map.
#include <cuda_runtime.h>

texture<float, 1> positions;

cudaGraphicsResource_t registerVertexBuffer();

__global__ void heights(float *out) { out[threadIdx.x] = tex1Dfetch(positions, 3 * threadIdx.x + 1); }

int main() {
  cudaGraphicsResource_t shared = registerVertexBuffer();
  float *vertices, *out;
  size_t bytes;
  cudaMalloc(&out, 256 * sizeof(float));
  cudaGraphicsMapResources(1, &shared);
  cudaGraphicsResourceGetMappedPointer((void **)&vertices, &bytes, shared);
  cudaBindTexture(nullptr, positions, vertices, bytes);
  cudaGraphicsUnmapResources(1, &shared);
  for (int frame = 0; frame < 100; ++frame) {
    cudaGraphicsMapResources(1, &shared);
    cudaGraphicsResourceGetMappedPointer((void **)&vertices, &bytes, shared);
    heights<<<1, 256>>>(out); // expect: texture-lifetime
    cudaGraphicsUnmapResources(1, &shared);
  }
  return cudaDeviceSynchronize();
}
