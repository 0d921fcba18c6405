texture<float> input;
__global__ void copy(float *out, int) { out[threadIdx.x] = tex1Dfetch(input, 0); }
int next(float *data, int &count) { cudaBindTexture(0, input, data, 4); return count++; }
void run(float *data, float *out, int count) {
  copy<<<1, count>>>(out, next(data, count)); // refused: input: be evaluated first
}
