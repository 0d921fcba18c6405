// The build installs flow/gpu/fields as flow/fields. Only that header names the
// type of 'position', and only this file selects its members.
// static-only: it lacks a header
// allow: analysis-incomplete
#include <flow/fields/vertex.h>

texture<float> field;

template <int Step> __global__ void advect(Vertex vertex, float *out) {
  vertex.position.east = vertex.weight;
  out[threadIdx.x] = tex1Dfetch(field, threadIdx.x + Step);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 2048);
  cudaMalloc(&out, 2048);
  cudaMemset(in, 0, 2048);
  cudaBindTexture(0, field, in, 2048);
  advect<1><<<1, 256>>>(Vertex(), in); // expect: texture-write-read
}
