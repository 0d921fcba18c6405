// A method filters its work buffer and then copies it into the array.
// static-only: a library, with no main
#include <cuda_runtime.h>

texture<float, 2> samples;

__global__ void sharpen(float *work) { work[blockIdx.x * 64 + threadIdx.x] *= 6; }

__global__ void resample(float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D(samples, threadIdx.x, blockIdx.x);
}

class Resampler {
  float *work;
  cudaArray_t texels;

public:
  Resampler();
  void run(const float *in, float *out);
};

Resampler::Resampler() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMalloc(&work, 64 * 256);
  cudaMallocArray(&texels, &format, 64, 64);
  cudaBindTextureToArray(samples, texels);
}

void Resampler::run(const float *in, float *out) {
  cudaMemcpy(work, in, 64 * 256, cudaMemcpyDeviceToDevice);
  sharpen<<<64, 64>>>(work);
  cudaMemcpy2DToArray(texels, 0, 0, work, 256, 256, 64, cudaMemcpyDeviceToDevice);
  resample<<<64, 64>>>(out);
}
