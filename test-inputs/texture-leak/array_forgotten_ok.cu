// args: --checks=texture-leak
#include <cuda_runtime.h>

const int w = 64, h = 64;

__global__ void firstRow(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 0); }

void render(float *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  static float host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = array;
  cudaTextureDesc texDesc = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  firstRow<<<1, w>>>(tex, out);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
  cudaFreeArray(array);
}

int main() {
  float *out;
  cudaMalloc((void **)&out, w * sizeof(float));
  render(out);
  return cudaFree(out);
}
