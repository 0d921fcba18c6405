// The second launch wants the original and the scratch values side by side.
#include <cuda_runtime.h>

const int w = 128, h = 64;
texture<float, 2> originalTex;

__global__ void blur(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = 0.5f * (tex2D(originalTex, x - 1, y) + tex2D(originalTex, x + 1, y));
}

__global__ void unsharp(const float *blurred, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = 2 * tex2D(originalTex, x, y) - blurred[y * w + x];
}

int main() {
  float *buffer, *result;
  cudaMalloc((void **)&buffer, w * h * sizeof(float));
  cudaMalloc((void **)&result, w * h * sizeof(float));
  cudaMemset(buffer, 0, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  cudaMemcpyToArray(array, 0, 0, buffer, w * h * sizeof(float), cudaMemcpyDeviceToDevice);
  cudaBindTextureToArray(originalTex, array);
  blur<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(buffer);
  unsharp<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(buffer, result);
  return cudaDeviceSynchronize() != cudaSuccess;
}
