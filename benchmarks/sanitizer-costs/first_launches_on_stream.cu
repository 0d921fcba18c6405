// Eight launches of a fetch-heavy kernel on a created stream, and eight more.
// No other stream has work.
#include "cost.h"
__global__ void march(cudaTextureObject_t in, float *image) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  float sum = 0;
  for (int k = 0; k < 256; ++k)
    sum += tex3D<float>(in, x * 0.25f + k * 0.01f, y * 0.25f, k + 0.3f);
  image[y * 1024 + x] = sum;
}
int main() {
  cudaResourceDesc r{};
  r.resType = cudaResourceTypeArray;
  auto format = cudaCreateChannelDesc<float>();
  CK(cudaMalloc3DArray(&r.res.array.array, &format,
                       make_cudaExtent(256, 256, 256)));
  cudaTextureDesc d{};
  d.filterMode = cudaFilterModeLinear;
  d.addressMode[0] = d.addressMode[1] = d.addressMode[2] = cudaAddressModeClamp;
  cudaTextureObject_t t;
  CK(cudaCreateTextureObject(&t, &r, &d, nullptr));
  float *image = buffer(1024 * 1024);
  cudaStream_t stream;
  CK(cudaStreamCreate(&stream));
  for (const char *name :
       {"on-stream-launches-2-to-8", "on-stream-launches-10-to-16"}) {
    double start = 0;
    for (int k = 0; k < 8; ++k) {
      march<<<dim3(64, 64), dim3(16, 16), 0, stream>>>(t, image);
      CK(cudaStreamSynchronize(stream));
      if (!k)
        start = now();
    }
    printf("%s %.1f\n", name, (now() - start) / 7);
  }
}
