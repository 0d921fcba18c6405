// The array's source takes the results: of a timing loop, of several filters, and of tiles, the first below 1.
#include "view.cuh"

template <int by> __global__ void shift(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D<float>(in, threadIdx.x + by, blockIdx.x);
}

__global__ void zoom(cudaTextureObject_t in, float *out, int tile) {
  out[(tile * 16 + blockIdx.x) * 64 + threadIdx.x] = tex2D<float>(in, tile + threadIdx.x / 64.f, blockIdx.x / 16.f);
}

template <typename Work> void with(Work work) {
  float *image = ramp(64 * 64);
  cudaArray_t array = newArray({64, 64});
  cudaMemcpy2DToArray(array, 0, 0, image, 256, 256, 64, cudaMemcpyDefault);
  work(viewOf(resourceOf(array)), image);
}

int main() {
  cudaEvent_t start;
  cudaEventCreate(&start);
  with([&](cudaTextureObject_t view, float *image) {
    cudaEventRecord(start);
    for (int i = 0; i < 10; i++)
      shift<1><<<64, 64>>>(view, image);
  });
  with([](cudaTextureObject_t view, float *image) {
    for (auto filter : {shift<1>, shift<2>, shift<3>})
      filter<<<64, 64>>>(view, image);
    first(image);
  });
  with([](cudaTextureObject_t view, float *image) {
    for (int tile = 0; tile < 4; tile++)
      zoom<<<16, 64>>>(view, image, tile);
    first(image);
  });
  return cudaDeviceSynchronize();
}
