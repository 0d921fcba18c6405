texture<float> input;
extern "C" __global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); } // refused: input: outside the sources to launch
void attach(float *data) { cudaBindTexture(0, input, data, 4); }
