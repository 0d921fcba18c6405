// Without cudaArrayLayered this is a 3D array, from which tex2DLayered gets 0.
#include <cuda_runtime.h>

const int side = 32, layers = 4;

__global__ void firstRows(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * side + threadIdx.x] = tex2DLayered<float>(in, threadIdx.x, 0, blockIdx.x);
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
  static float images[layers][side][side];
  float *out;
  cudaMalloc(&out, layers * side * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMemcpy3DParms upload = {};
  upload.extent = make_cudaExtent(side, side, layers);
  cudaMalloc3DArray(&upload.dstArray, &format, upload.extent, cudaArrayLayered);
  upload.srcPtr = make_cudaPitchedPtr(images, side * sizeof(float), side, side);
  upload.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&upload);
  firstRows<<<layers, side>>>(viewOf(upload.dstArray), out);
  return cudaDeviceSynchronize();
}
