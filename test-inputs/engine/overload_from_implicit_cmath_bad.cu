// nvcc includes <cmath>, and with it the overloads that C lacks.
#include <vector>
texture<float> tex;

__global__ void scale(float *out, float by) {
  out[threadIdx.x] = by * tex1Dfetch(tex, threadIdx.x + 1);
}

void run(float *data, int x, int y, int z) {
  cudaBindTexture(0, tex, data, 1024);
  scale<<<1, 64>>>(data, std::hypot(x, y, z)); // expect: texture-write-read
}
