// static-only: needs a window
extern "C" void glutDisplayFunc(void (*)());
extern "C" void glutMainLoop();

texture<float> state;
float *now, *next;

__global__ void advance(float *out) { out[threadIdx.x] = tex1Dfetch(state, threadIdx.x ^ 1); }

void draw() {
  advance<<<1, 64>>>(next); // expect: texture-stale-binding
  float *shown = now;
  now = next;
  next = shown;
}

int main() {
  cudaMalloc(&now, 256);
  cudaMalloc(&next, 256);
  cudaMemset(now, 0, 256);
  cudaBindTexture(0, state, now, 256);
  glutDisplayFunc(draw);
  glutMainLoop();
}
