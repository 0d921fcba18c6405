#include <cuda_runtime.h>

const int w = 32, h = 32;

__global__ void propagate(cudaTextureObject_t in, cudaSurfaceObject_t out, int from, int to) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  surf2DLayeredwrite(tex2DLayered<float>(in, x + 1, y, from), out, x * sizeof(float), y, to);
}

int main() {
  static float host[2][h][w];
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t stack;
  cudaMalloc3DArray(&stack, &format, make_cudaExtent(w, h, 2), cudaArrayLayered | cudaArraySurfaceLoadStore);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(host, w * sizeof(float), w, h);
  copy.dstArray = stack;
  copy.extent = make_cudaExtent(w, h, 2);
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = stack;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  cudaSurfaceObject_t surf;
  cudaCreateSurfaceObject(&surf, &res);
  for (int step = 0; step < 6; step++)
    propagate<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, surf, step & 1, step & 1); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
