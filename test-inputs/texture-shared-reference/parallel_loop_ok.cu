texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

void run(float *const *in, float *const *out, int count) {
#pragma omp parallel for
  for (int i = 0; i < count; ++i) {
#pragma omp critical
    {
      cudaBindTexture(nullptr, input, in[i], 1024);
      reverse<<<1, 256>>>(out[i]);
    }
  }
}
