// A benchmark reads each result into the host buffer that gave the input.
#include <cuda_runtime.h>

const int side = 64, row = side * sizeof(float);

__global__ void transpose(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * side + threadIdx.x] = tex2D<float>(in, blockIdx.x, threadIdx.x);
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

int main() {
  static float image[side * side];
  float *out;
  cudaMalloc(&out, sizeof image);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, side, side);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, side, cudaMemcpyHostToDevice);
  cudaTextureObject_t view = viewOf(array);
  for (int repeat = 0; repeat < 20; ++repeat) {
    transpose<<<side, side>>>(view, out);
    cudaMemcpy(image, out, sizeof image, cudaMemcpyDeviceToHost);
  }
  return cudaDeviceSynchronize();
}
