// static-only: it needs an OpenGL context
#include <cuda_gl_interop.h>
#include <cuda_runtime.h>

texture<float> speeds;

__global__ void damp(float *out) {
  out[threadIdx.x] = tex1Dfetch(speeds, threadIdx.x + 1) / 2;
}

struct Particles {
  cudaGraphicsResource_t resources[2];

  Particles(GLuint first, GLuint second) {
    cudaGraphicsGLRegisterBuffer(&resources[0], first, 0);
    cudaGraphicsGLRegisterBuffer(&resources[1], second, 0);
  }

  float *map(int which) {
    void *memory;
    size_t size;
    cudaGraphicsMapResources(1, &resources[which]);
    cudaGraphicsResourceGetMappedPointer(&memory, &size, resources[which]);
    return (float *)memory;
  }
};

int main() {
  Particles particles(1, 2);
  float *in = particles.map(0);
  float *out = particles.map(1);
  cudaBindTexture(0, speeds, in, 1024);
  damp<<<1, 255>>>(in); // expect: texture-write-read
}
