// static-only: a library, with no main
// A library class with no caller in view: only its constructor says what the kernel's arguments point to.
#include <cuda_runtime.h>

texture<float> source;
struct Targets { float *mean; int n; };

__global__ void localMean(Targets to) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < to.n) to.mean[i] = (tex1Dfetch(source, i) + tex1Dfetch(source, i + 1)) / 2;
}

class Statistics {
public:
  explicit Statistics(int n);
  void refresh(const float *frame);
private:
  float *frame_, *mean_;
  Targets targets_;
};

Statistics::Statistics(int n) {
  cudaMalloc(&frame_, n * sizeof(float));
  cudaMalloc(&mean_, n * sizeof(float));
  targets_.mean = mean_;
  targets_.n = n;
}

void Statistics::refresh(const float *frame) {
  cudaMemcpy(frame_, frame, targets_.n * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTexture(0, source, frame_, targets_.n * sizeof(float));
  localMean<<<(targets_.n + 255) / 256, 256>>>(targets_);
}
