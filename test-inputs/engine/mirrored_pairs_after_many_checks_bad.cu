// A choice of index stays exact, however many tests the host has passed.
#include <cuda_runtime.h>
#include <stdlib.h>

const int side = 64;

__device__ int mirror(int i) { return i > 0 ? side - i : i; }

__global__ void blend(cudaTextureObject_t in, float *out) {
  int x = threadIdx.x, y = blockIdx.x;
  if (y == 0 && x > side / 2)
    return;
  int own = y * side + x, other = mirror(y) * side + mirror(x);
  float mean = (tex1Dfetch<float>(in, own) + tex1Dfetch<float>(in, other)) / 2;
  out[own] = out[other] = mean;
}

cudaTextureObject_t viewOf(float *buffer, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = buffer;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  for (int option = 0; option < 12; ++option)
    if (getenv("FIRST") && (getenv("SECOND") || getenv("THIRD")))
      return 1;
  float *image = zeros(side * side);
  blend<<<side / 2, side>>>(viewOf(image, side * side), image); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
