__global__ void copy(float *out);
void run(float *out) { copy<<<1, 1>>>(out); } // refused: input: has to change, and is excluded
