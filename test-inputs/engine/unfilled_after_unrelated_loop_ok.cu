texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

__global__ void bump(float *p) { p[blockIdx.x * 256 + threadIdx.x] = 1; }

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  for (int i = 0; i < 100; i++) bump<<<4, 256>>>(out);
  smooth<<<4, 256>>>(out);
  return cudaDeviceSynchronize();
}
