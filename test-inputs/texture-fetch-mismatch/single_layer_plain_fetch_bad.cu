// tex2D reads layer 0 of a layered array; tex3D reads zeros.
#include <cuda_runtime.h>

__global__ void copy(cudaTextureObject_t image, float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex3D<float>(image, threadIdx.x, blockIdx.x, 0);
}

int main() {
  static float host[64 * 64] = {1, 2, 3};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMalloc3DArray(&array, &format, make_cudaExtent(64, 64, 1), cudaArrayLayered);
  cudaMemcpy3DParms upload = {};
  upload.srcPtr = make_cudaPitchedPtr(host, 64 * sizeof(float), 64, 64);
  upload.dstArray = array;
  upload.extent = make_cudaExtent(64, 64, 1);
  upload.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&upload);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t image = 0;
  cudaCreateTextureObject(&image, &resource, &sampler, nullptr);
  float *out;
  cudaMalloc(&out, sizeof host);
  copy<<<64, 64>>>(image, out); // expect: texture-fetch-mismatch
  return cudaDeviceSynchronize();
}
