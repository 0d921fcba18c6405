#include <cuda_runtime.h>
const int n = 1 << 16;

texture<float> evenTex, oddTex;
struct Rod { float *even, *odd; };

__device__ float heat(bool fromEven, int i) { return fromEven ? tex1Dfetch(evenTex, i) : tex1Dfetch(oddTex, i); }

__global__ void diffuse(float *out, bool fromEven) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (heat(fromEven, max(i - 1, 0)) + heat(fromEven, min(i + 1, n - 1))) / 2;
}

__global__ void holdEnd(float *rod) { rod[0] = 100; }

void advance(Rod *rod, int steps) {
  bool fromEven = true;
  for (int s = 0; s < steps; s++) {
    float *in = fromEven ? rod->even : rod->odd, *out = fromEven ? rod->odd : rod->even;
    holdEnd<<<1, 1>>>(in);
    diffuse<<<n / 256, 256>>>(out, !fromEven); // expect: texture-write-read
    fromEven = !fromEven;
  }
}

int main(int argc, char **) {
  Rod rod;
  cudaMalloc(&rod.even, n * sizeof(float));
  cudaMalloc(&rod.odd, n * sizeof(float));
  cudaMemset(rod.even, 0, n * sizeof(float));
  cudaBindTexture(NULL, evenTex, rod.even, n * sizeof(float));
  cudaBindTexture(NULL, oddTex, rod.odd, n * sizeof(float));
  advance(&rod, 50 * argc);
  return cudaDeviceSynchronize();
}
