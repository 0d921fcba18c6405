extern texture<float> input;
texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); } // refused: input: outside the sources can bind it
void run(float *out) { copy<<<1, 1>>>(out); }
