// static-only: a library, with no main
class Pool {
public:
  float *current() const;
  float *other() const;
  void flip();
};

texture<float> input;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(input, threadIdx.x + 1); }

void shiftLeft(Pool &pool, const Pool &spare) {
  cudaBindTexture(0, input, pool.current());
  shift<<<1, 64>>>(pool.other()); // expect: analysis-incomplete
  shift<<<1, 64>>>(spare.current());
  pool.flip();
  shift<<<1, 64>>>(pool.current());
}
