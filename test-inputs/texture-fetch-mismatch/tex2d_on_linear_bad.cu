#include <cuda_runtime.h>

const int w = 64, h = 64;

__global__ void flatten(cudaTextureObject_t in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D<float>(in, x, y);
}

int main() {
  float *image, *out;
  cudaMalloc((void **)&image, w * h * sizeof(float));
  cudaMalloc((void **)&out, w * h * sizeof(float));
  cudaMemset(image, 0, w * h * sizeof(float));
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = image;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = w * h * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  flatten<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, out); // expect: texture-fetch-mismatch
  return cudaDeviceSynchronize() != cudaSuccess;
}
