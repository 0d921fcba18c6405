void remember(const void *what);
texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void run(float *out) {
  remember(&input); // refused: input: where it can't be followed
  copy<<<1, 1>>>(out);
}
