// static-only: a library, with no main
texture<float4> places;
texture<int> kinds;

__global__ void walls(float *out) {
  out[threadIdx.x] = tex1Dfetch(places, threadIdx.x).y + tex1Dfetch(kinds, threadIdx.x);
}

void setPlaces(const float4 *place, int n) {
  cudaBindTexture(nullptr, places, place, n * sizeof(float4));
}

void end() {
  cudaUnbindTexture(places);
  cudaUnbindTexture(kinds);
}

void wallStage(const float4 *place, const int *kind, float *out, int n) {
  cudaBindTexture(nullptr, kinds, kind, n * sizeof(int));
  walls<<<1, n>>>(out);
  cudaUnbindTexture(kinds);
}
