// The store may change any variable whose address was lost, so the launch that
// is given one of those is unchecked. The other launch is not.
// static-only: the fault is one that the checker must admit it cannot see
texture<float> tex;

__global__ void shift(float *out) {
  out[threadIdx.x] = tex1Dfetch(tex, threadIdx.x + 1);
}

int main() {
  float *in, *out, *other;
  cudaMalloc(&in, 1024);
  cudaMalloc(&out, 1024);
  cudaMalloc(&other, 1024);
  cudaMemset(in, 0, 1024);
  cudaBindTexture(0, tex, in, 1024);
  float **slot = (float **)(((unsigned long)&out ^ 0x55) ^ 0x55);
  *slot = in;
  shift<<<1, 128>>>(out); // expect: analysis-incomplete
  shift<<<1, 128>>>(other);
}
