#include <cuda_runtime.h>
#include <cstring>

const int w = 128, h = 64;

__global__ void blur(cudaTextureObject_t in, float *out, int dx, int dy) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = 0.5f * (tex2D<float>(in, x - dx, y - dy) + tex2D<float>(in, x + dx, y + dy));
}

int main() {
  float *image, *result;
  cudaMalloc((void **)&image, w * h * sizeof(float));
  cudaMalloc((void **)&result, w * h * sizeof(float));
  cudaMemset(image, 0, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  const size_t row = w * sizeof(float);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, h, cudaMemcpyDeviceToDevice);
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof(resource));
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampling;
  memset(&sampling, 0, sizeof(sampling));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  blur<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, image, 1, 0);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, h, cudaMemcpyDeviceToDevice);
  blur<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, result, 0, 1);
  static float host[w * h];
  return cudaMemcpy(host, result, sizeof host, cudaMemcpyDeviceToHost);
}
