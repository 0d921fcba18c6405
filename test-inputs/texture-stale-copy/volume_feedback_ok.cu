#include <cuda_runtime.h>

const int side = 16;
texture<float, 3> densityTex;

__global__ void advect(float *density) {
  int x = threadIdx.x, y = threadIdx.y, z = blockIdx.x;
  density[(z * side + y) * side + x] = tex3D(densityTex, x, y - 1, z);
}

int main() {
  float *density;
  cudaMalloc((void **)&density, side * side * side * sizeof(float));
  cudaMemset(density, 0, side * side * side * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaExtent extent = make_cudaExtent(side, side, side);
  cudaArray_t volume;
  cudaMalloc3DArray(&volume, &format, extent);
  cudaMemcpy3DParms copy = {0};
  copy.srcPtr = make_cudaPitchedPtr(density, side * sizeof(float), side, side);
  copy.dstArray = volume;
  copy.extent = extent;
  copy.kind = cudaMemcpyDeviceToDevice;
  cudaMemcpy3D(&copy);
  cudaBindTextureToArray(densityTex, volume, format);
  for (int frame = 0; frame < 30; frame++) {
    advect<<<side, dim3(side, side)>>>(density);
    cudaMemcpy3D(&copy);
  }
  return cudaDeviceSynchronize();
}
