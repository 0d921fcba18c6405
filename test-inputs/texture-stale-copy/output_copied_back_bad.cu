// The output is copied over the source, and the array needs a copy of its own.
// runtime-miss: only a kernel is seen to outdate an array
#include <cuda_runtime.h>

const int side = 64, row = side * sizeof(float);

__global__ void diffuse(cudaTextureObject_t in, float *out) {
  int x = threadIdx.x, y = blockIdx.x;
  out[y * side + x] = (tex2D<float>(in, x - 1, y) + tex2D<float>(in, x + 1, y)) / 2;
}

cudaTextureObject_t viewOf(cudaArray_t array) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = array;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  float *now = zeros(side * side), *next = zeros(side * side);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, side, side);
  cudaMemcpy2DToArray(array, 0, 0, now, row, row, side, cudaMemcpyDeviceToDevice);
  cudaTextureObject_t view = viewOf(array);
  for (int step = 0; step < 20; ++step) {
    diffuse<<<side, side>>>(view, next); // expect: texture-stale-copy
    cudaMemcpy(now, next, side * row, cudaMemcpyDeviceToDevice);
  }
  return cudaDeviceSynchronize();
}
