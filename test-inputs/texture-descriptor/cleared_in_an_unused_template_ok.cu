// static-only: a header is missing
// The header would have declared std::memset.
#include <cstddef>
#include <imaging/core.hpp> // expect: analysis-incomplete

template <class T> struct Sampler {
  void create(cudaArray_t array) {
    cudaResourceDesc resource = {};
    resource.res.array.array = array;
    cudaTextureDesc sampler;
    std::memset(&sampler, 0, sizeof sampler);
    cudaCreateTextureObject(&handle, &resource, &sampler, nullptr);
  }
  cudaTextureObject_t handle = 0;
};
