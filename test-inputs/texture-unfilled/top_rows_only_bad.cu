// The copy's bytes happen to equal the array's texels, and cover all that is fetched.
#include <cuda_runtime.h>

const int side = 64, rows = 16;

__global__ void copy(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * side + threadIdx.x] = tex2D<float>(in, threadIdx.x, blockIdx.x);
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
  static float image[rows][side];
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, side, side);
  cudaMemcpyToArray(array, 0, 0, image, sizeof image, cudaMemcpyHostToDevice);
  copy<<<side, side>>>(viewOf(array), zeros(side * side)); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
