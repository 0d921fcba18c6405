void enqueue(void (*kernel)(float *));
texture<float> input;
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
void run(float *data) {
  cudaBindTexture(0, input, data, 4);
  enqueue(copy); // refused: input: no launch through it
}
