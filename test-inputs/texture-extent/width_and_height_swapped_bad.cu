#include <cuda_runtime.h>

const int w = 256, h = 64;

__global__ void column(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex2D<float>(in, 0, threadIdx.x); }

int main() {
  float *grid;
  size_t pitch;
  cudaMallocPitch(&grid, &pitch, w * sizeof(float), h);
  cudaMemset2D(grid, pitch, 0, w * sizeof(float), h);
  float *out;
  cudaMalloc(&out, h * sizeof(float));
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = grid;
  resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resource.res.pitch2D.width = h;
  resource.res.pitch2D.height = w;
  resource.res.pitch2D.pitchInBytes = pitch;
  cudaTextureDesc sampling{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL); // expect: texture-extent
  column<<<1, h>>>(tex, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
