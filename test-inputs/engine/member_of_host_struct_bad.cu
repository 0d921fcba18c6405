// static-only: a library, with no main
// The host reads the struct, so a member of it is not device memory.
#include <cuda_runtime.h>
#include <utility>

texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

struct Camera {
  int count;
  float matrix[1024], *uploaded;
};

void run(const Camera *camera, float *out) {
  cudaBindTexture(0, tex, camera->matrix, 4096); // expect: texture-host-memory
  smooth<<<camera->count, 256>>>(out);
}
