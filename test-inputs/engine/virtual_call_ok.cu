#include <cuda_runtime.h>

const int n = 4096;
texture<float> inTex;

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(inTex, i) + tex1Dfetch(inTex, (i + 1) % n));
}

struct Filter {
  virtual ~Filter() {}
  virtual float *output(float *input, float *spare) const = 0;
  void run(float *input, float *spare) const {
    cudaBindTexture(0, inTex, input, n * sizeof(float));
    smooth<<<n / 256, 256>>>(output(input, spare));
  }
};

struct Overwriting : Filter {
  float *output(float *input, float *) const override { return input; }
};

struct Buffered : Filter {
  float *output(float *, float *spare) const override { return spare; }
};

int main() {
  float *input, *spare;
  cudaMalloc(&input, n * sizeof(float));
  cudaMalloc(&spare, n * sizeof(float));
  cudaMemset(input, 0, n * sizeof(float));
  Filter *filter = new Buffered;
  filter->run(input, spare);
  delete filter;
  return cudaDeviceSynchronize();
}
