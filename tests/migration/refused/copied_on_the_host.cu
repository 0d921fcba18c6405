texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void attach(texture<float> to, float *data) { // refused: input: copies a reference
  cudaBindTexture(0, to, data, 4);
}
void run(float *data, float *out) {
  attach(input, data);
  copy<<<1, 1>>>(out);
}
