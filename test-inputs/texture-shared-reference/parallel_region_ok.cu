#include <omp.h>

texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

void run(float *const *in, float *const *out, int count) {
#pragma omp parallel \
    num_threads(count)
  {
    int member = omp_get_thread_num();
    cudaSetDevice(member);
    cudaBindTexture(nullptr, input, in[member], 1024);
    reverse<<<1, 256>>>(out[member]);
  }
}
