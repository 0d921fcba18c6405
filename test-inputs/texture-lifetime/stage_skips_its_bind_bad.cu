// static-only: a library, with no main
texture<float4> places;
texture<int> kinds;

__global__ void walls(float *out) {
  out[threadIdx.x] = tex1Dfetch(places, threadIdx.x).y + tex1Dfetch(kinds, threadIdx.x);
}

void begin(const float4 *place, const int *kind, int n) {
  cudaBindTexture(nullptr, places, place, n * sizeof(float4));
  cudaBindTexture(nullptr, kinds, kind, n * sizeof(int));
}

void end() {
  cudaUnbindTexture(places);
  cudaUnbindTexture(kinds);
}

void wallStage(const float4 *place, const int *kind, float *out, int n) {
  cudaBindTexture(nullptr, kinds, kind, n * sizeof(int));
  walls<<<1, n>>>(out); // expect: texture-lifetime
  cudaUnbindTexture(kinds);
}
