// args: --checks=texture-leak
// static-only: a library, with no main
#include <cuda_runtime.h>
#include <cstring>

cudaTextureObject_t createView(float *data, size_t bytes) {
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {data, cudaCreateChannelDesc<float>(), bytes};
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

void createViewInto(cudaTextureObject_t *result, float *data, size_t bytes) { *result = createView(data, bytes); }
