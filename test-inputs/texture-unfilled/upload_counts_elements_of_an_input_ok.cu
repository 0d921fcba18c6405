// The length is an input, and the kernel walks the series in a loop.
// static-only: a library, with no main
texture<float> series;

__global__ void sum(float *total, const int *ends) {
  for (int i = threadIdx.x; i < ends[blockIdx.x]; i += blockDim.x)
    atomicAdd(total, tex1Dfetch(series, i));
}

void add(const float *host, int length, float *total, const int *ends) {
  float *samples;
  cudaMalloc(&samples, length * sizeof(float));
  cudaMemcpy(samples, host, length * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTexture(0, series, samples, length * sizeof(float));
  sum<<<8, 256>>>(total, ends);
  cudaFree(samples);
}
