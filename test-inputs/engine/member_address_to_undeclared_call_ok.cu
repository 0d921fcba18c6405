// static-only: a header is missing
// A graphics call that the checker has no header for is given one integer member. The pointer members keep their values.
#include <cuda_runtime.h>
#include <graphics_loader.h> // expect: analysis-incomplete

texture<float, 1> speeds;

__global__ void bounce(float *out) { out[threadIdx.x] = -tex1Dfetch(speeds, threadIdx.x); }

struct Swarm {
  unsigned vertexBuffer_;
  float *speeds_, *spare_;
  void setUp() {
    cudaMalloc(&speeds_, 1024);
    cudaMalloc(&spare_, 1024);
    cudaMemset(speeds_, 0, 1024);
    cudaBindTexture(nullptr, speeds, speeds_, 1024);
    makeVertexBuffers(1, &vertexBuffer_);
    selectVertexBuffer(vertexBuffer_);
  }
  void reflect() { bounce<<<1, 256>>>(spare_); }
};

int main() {
  Swarm *swarm = new Swarm;
  swarm->setUp();
  swarm->reflect();
  return cudaDeviceSynchronize();
}
