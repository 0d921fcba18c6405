// The width of a 2D copy is in bytes, though an array's is in texels.
#include <cuda_runtime.h>

const int width = 96, height = 64;

__global__ void mirror(cudaTextureObject_t in, float *out) {
  int x = threadIdx.x, y = blockIdx.x;
  out[y * width + x] = tex2D<float>(in, width - 1 - x, y);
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
  static float image[height][width];
  float *out;
  cudaMalloc(&out, sizeof image);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, width, height);
  cudaMemcpy2DToArray(array, 0, 0, image, sizeof image[0], width, height, cudaMemcpyHostToDevice); // expect: texture-extent
  mirror<<<height, width>>>(viewOf(array), out); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
