#include <cuda_runtime.h>
const int side = 256;

__global__ void shift(cudaTextureObject_t in, cudaSurfaceObject_t out) {
  int x = threadIdx.x, y = blockIdx.x;
  surf2Dwrite(tex2D<float>(in, x, y - 1), out, x * sizeof(float), y);
}

static cudaResourceDesc newPlane() {
  static float zeros[side * side];
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc plane = {};
  plane.resType = cudaResourceTypeArray;
  cudaMallocArray(&plane.res.array.array, &format, side, side, cudaArraySurfaceLoadStore);
  cudaMemcpy2DToArray(plane.res.array.array, 0, 0, zeros, side * sizeof(float), side * sizeof(float), side, cudaMemcpyHostToDevice);
  return plane;
}

int main() {
  cudaResourceDesc from = newPlane();
  cudaResourceDesc to = from;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t in;
  cudaSurfaceObject_t out;
  cudaCreateTextureObject(&in, &from, &sampler, nullptr);
  cudaCreateSurfaceObject(&out, &to);
  shift<<<side, side>>>(in, out); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
