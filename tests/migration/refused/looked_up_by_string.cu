texture<float> input, other;
texture<float> plain;
__global__ void sum(float *out) { out[0] = tex1Dfetch(input, 0) + tex1Dfetch(plain, 0); }
void run(float *data, float *out) {
  const textureReference *found;
  cudaGetTextureReference(&found, "input"); // refused: input: in a string // refused: other: shares code with // refused: plain: would not compile
  cudaBindTexture(0, found, data, &found->channelDesc, 4);
  cudaBindTexture(0, plain, data, 4);
  sum<<<1, 1>>>(out);
}
