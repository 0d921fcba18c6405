// The upload buffer takes the output of a launch that is repeated to be timed.
#include <chrono>
#include <cstdio>

const int side = 64, row = side * sizeof(float);
texture<float, 2> source;

__global__ void mirror(float *out) { out[blockIdx.x * side + threadIdx.x] = tex2D(source, side - threadIdx.x, blockIdx.x); }

int main() {
  static float host[side * side];
  float *image, taken;
  cudaArray_t array;
  cudaMalloc(&image, sizeof host);
  cudaMallocArray(&array, &source.channelDesc, side, side);
  cudaBindTextureToArray(source, array);

  cudaMemcpy(image, host, sizeof host, cudaMemcpyHostToDevice);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, side, cudaMemcpyDeviceToDevice);
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventRecord(start);
  for (int repeat = 0; repeat < 10; repeat++) mirror<<<side, side>>>(image);
  cudaEventRecord(stop);
  cudaEventSynchronize(stop);
  cudaEventElapsedTime(&taken, start, stop);

  cudaMemcpy(image, host, sizeof host, cudaMemcpyHostToDevice);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, side, cudaMemcpyDeviceToDevice);
  mirror<<<side, side>>>(image);
  cudaDeviceSynchronize();
  const auto begun = std::chrono::steady_clock::now();
  for (int repeat = 0; repeat < 10; repeat++) mirror<<<side, side>>>(image);
  cudaDeviceSynchronize();
  printf("%g %ld\n", taken, (long)(std::chrono::steady_clock::now() - begun).count());
  return cudaMemcpy(host, image, sizeof host, cudaMemcpyDeviceToHost);
}
