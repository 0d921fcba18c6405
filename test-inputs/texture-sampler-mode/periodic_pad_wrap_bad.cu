// runtime-miss: an explicit wrap looks like a zeroed descriptor
#include <cuda_runtime.h>
#include <cstring>

__global__ void padPeriodic(float *d_Padded, int paddedLen, int len, cudaTextureObject_t texSignal) {
  const int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < paddedLen) d_Padded[i] = tex1D<float>(texSignal, i + 0.5f);
}

extern "C" void padSignal(float *d_Padded, int paddedLen, cudaArray_t signal, int len) {
  cudaResourceDesc source;
  memset(&source, 0, sizeof(cudaResourceDesc));
  source.resType = cudaResourceTypeArray;
  source.res.array.array = signal;

  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(cudaTextureDesc));
  sampler.normalizedCoords = false;
  sampler.filterMode = cudaFilterModeLinear;
  sampler.addressMode[0] = cudaAddressModeWrap;
  sampler.readMode = cudaReadModeElementType;

  cudaTextureObject_t texSignal;
  cudaCreateTextureObject(&texSignal, &source, &sampler, NULL);
  padPeriodic<<<(paddedLen + 127) / 128, 128>>>(d_Padded, paddedLen, len, texSignal); // expect: texture-sampler-mode
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(texSignal);
}

int main() {
  static float h_Signal[1000];
  cudaArray_t signal;
  cudaChannelFormatDesc texel = cudaCreateChannelDesc<float>();
  cudaMallocArray(&signal, &texel, 1000);
  cudaMemcpy2DToArray(signal, 0, 0, h_Signal, sizeof(h_Signal), sizeof(h_Signal), 1, cudaMemcpyHostToDevice);
  float *d_Padded;
  cudaMalloc((void **)&d_Padded, 1024 * sizeof(float));
  padSignal(d_Padded, 1024, signal, 1000);
  cudaFree(d_Padded);
  cudaFreeArray(signal);
  return 0;
}
