#include <cuda_runtime.h>

const int w = 64, h = 64;
texture<float, 2> redTex, greenTex;

__global__ void generate(float *plane, float level) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  plane[y * w + x] = level;
}

__global__ void mix(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D(redTex, x, y) + tex2D(greenTex, x, y);
}

int main() {
  float *staging, *out;
  cudaMalloc((void **)&staging, w * h * sizeof(float));
  cudaMalloc((void **)&out, w * h * sizeof(float));
  cudaArray *planes[2];
  for (int c = 0; c < 2; c++) {
    cudaMallocArray(&planes[c], &redTex.channelDesc, w, h);
    generate<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(staging, c);
    cudaMemcpyToArray(planes[c], 0, 0, staging, w * h * sizeof(float), cudaMemcpyDeviceToDevice);
  }
  cudaBindTextureToArray(redTex, planes[0]);
  cudaBindTextureToArray(greenTex, planes[1]);
  mix<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
