texture<float> input;
extern "C" __global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
