#define RELAX(buffer) relax<<<1, 256>>>(buffer);

texture<float> field;

__global__ void relax(float *out) {
  out[threadIdx.x] = tex1Dfetch(field, threadIdx.x + 1);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, field, in, 4096);
  RELAX(in)
  cudaDeviceSynchronize();
}
