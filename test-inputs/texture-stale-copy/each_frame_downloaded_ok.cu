// Every frame is drawn from the same original, and read back.
#include <cuda_runtime.h>
#include <cstdio>
#include <vector>

const int w = 128, h = 128;

__global__ void scroll(cudaTextureObject_t in, float *out, int by) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D<float>(in, (x + by) % w, y);
}

int main() {
  float *buffer;
  cudaMalloc(&buffer, w * h * sizeof(float));
  cudaMemset(buffer, 0, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  cudaMemcpy2DToArray(array, 0, 0, buffer, w * sizeof(float), w * sizeof(float), h, cudaMemcpyDeviceToDevice);
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = array;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  std::vector<float> frame(w * h);
  for (int by = 0; by < 10; by++) {
    scroll<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, buffer, by);
    cudaMemcpy(frame.data(), buffer, w * h * sizeof(float), cudaMemcpyDeviceToHost);
    printf("%g\n", frame[0]);
  }
}
