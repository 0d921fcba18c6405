// Kernels whose coordinates come from memory, so that no launch is sure to
// repeat another.
#include "cost.h"
__global__ void relax(cudaTextureObject_t t, float *u, int n,
                      const int *colour) {
  int y = blockIdx.y * blockDim.y + threadIdx.y,
      x = 2 * (blockIdx.x * blockDim.x + threadIdx.x) + ((y + *colour) & 1),
      i = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    u[i] = 0.25f * (tex1Dfetch<float>(t, i - 1) + tex1Dfetch<float>(t, i + 1) +
                    tex1Dfetch<float>(t, i - n) + tex1Dfetch<float>(t, i + n));
}
__global__ void advect(cudaTextureObject_t in, cudaSurfaceObject_t out,
                       const float *wind, int shift) {
  int x = blockIdx.x * 8 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y,
      z = blockIdx.z * 4 + threadIdx.z;
  surf3Dwrite(tex3D<float>(in, x + 0.8f + *wind, y + 0.3f, z + 0.2f), out,
              x * 4, y, z + shift);
}
__global__ void march(cudaTextureObject_t in, float *image,
                      const float *start) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  float sum = 0, left = *start + x * 0.25f;
  for (int k = 0; k < 256; ++k)
    sum += tex3D<float>(in, left + k * 0.01f, y * 0.25f, k + 0.3f);
  image[y * 1024 + x] = sum;
}
int main() {
  const int side = 4096, n = 256;
  float *u = buffer(side * side), *zero = buffer(1),
        *image = buffer(1024 * 1024);
  auto cells = view(u, side * side);
  const int *colour = buffer<int>(1);
  measure("loaded-red-black", 10, [&] {
    relax<<<dim3(side / 64, side / 8), dim3(32, 8)>>>(cells, u, side, colour);
  });
  cudaResourceDesc r{};
  r.resType = cudaResourceTypeArray;
  auto format = cudaCreateChannelDesc<float>();
  CK(cudaMalloc3DArray(&r.res.array.array, &format,
                       make_cudaExtent(n, n, 2 * n),
                       cudaArraySurfaceLoadStore));
  cudaTextureDesc d{};
  d.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t t;
  cudaSurfaceObject_t s;
  CK(cudaCreateTextureObject(&t, &r, &d, nullptr));
  CK(cudaCreateSurfaceObject(&s, &r));
  measure("loaded-volume-one-array", 10, [&] {
    advect<<<dim3(n / 8, n / 8, n / 4), dim3(8, 8, 4)>>>(t, s, zero, n);
  });
  cudaStream_t stream;
  CK(cudaStreamCreate(&stream));
  measure("loaded-ray-march-on-stream", 5, [&] {
    march<<<dim3(64, 64), dim3(16, 16), 0, stream>>>(t, image, zero);
  });
}
