texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void run(float *data, float *out) {
  input.__cudaReserved[0] = 1; // refused: input: no field '__cudaReserved
  cudaBindTexture(0, input, data, 4);
  copy<<<1, 1>>>(out);
}
