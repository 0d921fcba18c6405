texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void run(float *data, float *out) { // refused: input: bracket without a partner
#ifdef CAREFUL
  if (data) {
#endif
  cudaBindTexture(0, input, data, 4);
  copy<<<1, 1>>>(out);
}
