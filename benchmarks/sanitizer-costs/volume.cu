// Trilinear fetches with surface writes, into a second volume and into the far
// half of the same one; then ray marching.
#include "cost.h"
__global__ void advect(cudaTextureObject_t in, cudaSurfaceObject_t out,
                       int shift) {
  int x = blockIdx.x * 8 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y,
      z = blockIdx.z * 4 + threadIdx.z;
  surf3Dwrite(tex3D<float>(in, x + 0.8f, y + 0.3f, z + 0.2f), out, x * 4, y,
              z + shift);
}
__global__ void march(cudaTextureObject_t in, float *image) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  float sum = 0;
  for (int k = 0; k < 256; ++k)
    sum += tex3D<float>(in, x * 0.25f + k * 0.01f, y * 0.25f, k + 0.3f);
  image[y * 1024 + x] = sum;
}
int main() {
  const int n = 256;
  cudaTextureObject_t t[2];
  cudaSurfaceObject_t s[2];
  for (int k = 0; k < 2; ++k) {
    cudaResourceDesc r{};
    r.resType = cudaResourceTypeArray;
    auto format = cudaCreateChannelDesc<float>();
    CK(cudaMalloc3DArray(&r.res.array.array, &format,
                         make_cudaExtent(n, n, 2 * n),
                         cudaArraySurfaceLoadStore));
    cudaTextureDesc d{};
    d.filterMode = cudaFilterModeLinear;
    d.addressMode[0] = d.addressMode[1] = d.addressMode[2] =
        cudaAddressModeClamp;
    CK(cudaCreateTextureObject(&t[k], &r, &d, nullptr));
    CK(cudaCreateSurfaceObject(&s[k], &r));
  }
  dim3 grid(n / 8, n / 8, n / 4), block(8, 8, 4);
  int k = 0;
  measure("volume-two-arrays", 10, [&] {
    advect<<<grid, block>>>(t[k], s[k ^ 1], 0);
    k ^= 1;
  });
  measure("volume-one-array", 10,
          [&] { advect<<<grid, block>>>(t[0], s[0], n); });
  float *image = buffer(1024 * 1024);
  measure("ray-march", 5,
          [&] { march<<<dim3(64, 64), dim3(16, 16)>>>(t[0], image); });
}
