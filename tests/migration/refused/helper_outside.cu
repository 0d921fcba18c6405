void attach(textureReference *to); // refused: input: is not in the sources
texture<float> input;
texture<float> plain;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void run(float *out) {
  attach(&input);
  cudaBindTexture(0, plain, out, 4);
  copy<<<1, 1>>>(out);
}
