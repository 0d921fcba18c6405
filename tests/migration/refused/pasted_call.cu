#define cuda(call) cuda##call
texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void run(float *data, float *out) {
  cuda(BindTexture(0, input, data, 4)); // refused: input: pastes the name of this call
  copy<<<1, 1>>>(out);
}
