texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void attach(float *data) { cudaBindTexture(0, input, data, 4); }
