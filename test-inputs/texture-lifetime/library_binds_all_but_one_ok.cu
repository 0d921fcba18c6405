// A reference belongs to its file, so no caller can bind it.
texture<float> values, weights;

__global__ void weigh(float *out) {
  out[threadIdx.x] =
      tex1Dfetch(values, threadIdx.x) * tex1Dfetch(weights, threadIdx.x);
}

void weighAll(float *out, const float *in, const float *factors, int n) {
  cudaBindTexture(0, values, in, n * sizeof(float));
  cudaBindTexture(0, weights, factors, n * sizeof(float));
  weigh<<<1, n>>>(out);
  cudaUnbindTexture(values);
  cudaUnbindTexture(weights);
}
