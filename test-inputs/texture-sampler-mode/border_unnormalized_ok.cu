#include <cuda_runtime.h>

const int w = 64, h = 64;

__global__ void shift(cudaTextureObject_t in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D<float>(in, x - 5, y - 5);
}

int main() {
  float *out;
  cudaMalloc(&out, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  static float host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeArray;
  rd.res.array.array = array;
  cudaTextureDesc td{};
  td.addressMode[0] = td.addressMode[1] = cudaAddressModeBorder;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  shift<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, out);
  return cudaDeviceSynchronize();
}
