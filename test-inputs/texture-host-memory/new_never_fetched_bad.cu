#include <cuda_runtime.h>

texture<float> kernelTex;

class Filter {
public:
  explicit Filter(int taps) : weights(new float[taps]()) {
    cudaBindTexture(NULL, kernelTex, weights, taps * sizeof(float)); // expect: texture-host-memory
  }
  ~Filter() {
    cudaUnbindTexture(kernelTex);
    delete[] weights;
  }

private:
  float *weights;
};

int main() { Filter gaussian(33); }
