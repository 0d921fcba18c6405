// nvcc: -arch=native
// says: through texture 'density'
// says: "compared": 2
#include "view.cuh"

texture<float> speed, density;

__global__ void advect(float *out) { out[threadIdx.x] = tex1Dfetch(speed, threadIdx.x) + tex1Dfetch(density, threadIdx.x ^ 1); }

int main() {
  float *data = ramp(64), *out = zeros(128);
  cudaBindTexture(0, speed, ramp(64), 256);
  cudaBindTexture(0, density, data, 256);
  advect<<<1, 64>>>(out);
  advect<<<1, 64>>>(data); // expect: texture-write-read
  cudaUnbindTexture(speed);
  advect<<<1, 64>>>(out); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
