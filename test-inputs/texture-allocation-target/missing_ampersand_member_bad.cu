#include <cuda_runtime.h>

struct Mesh {
  float4 *vertices = nullptr;
  int count = 0;

  cudaError_t reserve(int n) {
    count = n;
    return cudaMalloc((void **)vertices, n * sizeof(float4)); // expect: texture-allocation-target
  }
};

int main() {
  Mesh mesh;
  return mesh.reserve(1000);
}
