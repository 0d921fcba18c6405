texture<float> tex;

__global__ void shift(float *out, const int *starts) {
  int i = starts[0] + starts[1] + starts[2] + starts[3] + threadIdx.x;
  out[i] = tex1Dfetch(tex, i + 1);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  int *starts;
  cudaMalloc(&starts, 16);
  cudaMemset(starts, 0, 16);
  shift<<<1, 256>>>(in, starts); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
