// tex2D gets 0 from a 3D array, and not its first slice.
#include <cuda_runtime.h>

const int side = 32;

__global__ void firstSlice(cudaTextureObject_t in, float *out) {
  int x = threadIdx.x, y = blockIdx.x;
  out[y * side + x] = tex3D<float>(in, x, y, 0);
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
  static float volume[side][side][side];
  float *out;
  cudaMalloc(&out, sizeof volume[0]);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMemcpy3DParms upload = {};
  upload.extent = make_cudaExtent(side, side, side);
  cudaMalloc3DArray(&upload.dstArray, &format, upload.extent);
  upload.srcPtr = make_cudaPitchedPtr(volume, side * sizeof(float), side, side);
  upload.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&upload);
  firstSlice<<<side, side>>>(viewOf(upload.dstArray), out);
  return cudaDeviceSynchronize();
}
