texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  float *outputs[17] = {out, out, out, out, out, out, out, out, in, out, out, out, out, out, out, out, out};
  for (int pass = 0; pass < 17; pass++) smooth<<<4, 256>>>(outputs[pass]); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
