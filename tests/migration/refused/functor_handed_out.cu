texture<float> input;
struct Look { __device__ void operator()(int i) const { tex1Dfetch(input, i); } };
template <class F> __global__ void each(F f) { f(0); }
void run(float *data) {
  cudaBindTexture(0, input, data, 4);
  Look look;
  each<<<1, 1>>>(look);
  library::parallel_for(4, look); // refused: input: whose launch is not in the sources
}
