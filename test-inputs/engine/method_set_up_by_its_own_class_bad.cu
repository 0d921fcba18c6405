// `start` also binds, but on another object than the one that `advance` has.
texture<float> tex;

__global__ void step(float *out) {
  out[threadIdx.x] = tex1Dfetch(tex, threadIdx.x + 1);
}

struct Solver {
  float *state, *next;
  void bind();
  void advance();
};

void Solver::bind() { cudaBindTexture(0, tex, state, 1024); }

void Solver::advance() {
  step<<<1, 64>>>(state); // expect: texture-write-read
}

Solver *start(float *state, float *next) {
  Solver *made = new Solver{state, next};
  made->bind();
  return made;
}
