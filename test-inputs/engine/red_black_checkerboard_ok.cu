#include <cuda_runtime.h>

const int w = 128, h = 128;

__global__ void sweep(cudaTextureObject_t in, float *u, int colour) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x == 0 || y == 0 || x == w - 1 || y == h - 1) return;
  if ((x + y) % 2 != colour) return;
  u[y * w + x] = 0.25f * (tex2D<float>(in, x - 1, y) + tex2D<float>(in, x + 1, y) +
                          tex2D<float>(in, x, y - 1) + tex2D<float>(in, x, y + 1));
}

int main() {
  float *u;
  cudaMalloc((void **)&u, w * h * sizeof(float));
  cudaMemset(u, 0, w * h * sizeof(float));
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = u;
  resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resource.res.pitch2D.width = w;
  resource.res.pitch2D.height = h;
  resource.res.pitch2D.pitchInBytes = w * sizeof(float);
  cudaTextureDesc sampling{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  for (int k = 0; k < 20; k++) {
    sweep<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, u, 0);
    sweep<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, u, 1);
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
