texture<float> input;
struct View { View(const float *data) { cudaBindTexture(0, input, data, 4); } };
__global__ void copy(float *out, View) { out[0] = tex1Dfetch(input, 0); }
void run(float *data, float *out) {
  copy<<<1, 1>>>(out, data); // refused: input: it would
}
