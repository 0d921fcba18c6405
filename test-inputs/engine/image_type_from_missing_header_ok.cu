// static-only: a header is missing
// The image type lives in another package's header; only its fields are used here.
#include <cuda_runtime.h>
#include <imaging/plane.hpp> // expect: analysis-incomplete

template <class T> struct Sampler {
  cudaTextureObject_t handle = 0;
  Sampler(Plane<T> image) {
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypePitch2D;
    res.res.pitch2D = {image.pixels, cudaCreateChannelDesc<T>(), image.width, image.height, image.pitch};
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&handle, &res, &sampler, nullptr);
  }
};

__global__ void shift(cudaTextureObject_t in, float *out, int stride) {
  out[blockIdx.x * stride + threadIdx.x] = tex2D<float>(in, threadIdx.x + 1, blockIdx.x);
}

void shiftLeft(Plane<float> from, Plane<float> to) {
  Sampler<float> source(from);
  shift<<<to.height, to.width>>>(source.handle, to.pixels, to.pitch / 4);
}
