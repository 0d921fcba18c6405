// static-only: it needs a graphics buffer
// The renderer's code is missing, and may call what binds again.
#include <cuda_runtime.h>

texture<float, 1> positions;

cudaGraphicsResource_t registerVertexBuffer();
void render(int frame);

__global__ void heights(float *out) { out[threadIdx.x] = tex1Dfetch(positions, 3 * threadIdx.x + 1); }

void rebind(const float *vertices, size_t bytes) { cudaBindTexture(nullptr, positions, vertices, bytes); }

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
    render(frame);
    heights<<<1, 256>>>(out); // expect: analysis-incomplete
    cudaGraphicsUnmapResources(1, &shared);
  }
  return cudaDeviceSynchronize();
}
