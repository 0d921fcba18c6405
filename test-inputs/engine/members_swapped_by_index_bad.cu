// static-only: a library, with no main
#include <utility>
texture<float4> positions;

__global__ void integrate(float4 *next, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) next[i] = tex1Dfetch(positions, (i + 1) % n);
}

struct Particles {
  float4 *buffer[2];
  unsigned read, write;
  int count;
  void run(int steps);
};

void Particles::run(int steps) {
  cudaBindTexture(0, positions, buffer[read], count * sizeof(float4));
  for (int s = 0; s < steps; s++) {
    integrate<<<(count + 127) / 128, 128>>>(buffer[write], count); // expect: texture-stale-binding
    std::swap(read, write);
  }
}
