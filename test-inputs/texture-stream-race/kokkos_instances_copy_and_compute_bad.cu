// The table is copied on one execution space instance and fetched on another, and the fence is on the wrong one.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>

using namespace Kokkos;

static cudaTextureObject_t tableTexture(const View<float *, CudaSpace> &v) {
  cudaResourceDesc res;
  memset(&res, 0, sizeof res);
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = v.data();
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = sizeof(float) * v.extent(0);
  cudaTextureDesc tex;
  memset(&tex, 0, sizeof tex);
  cudaTextureObject_t object;
  cudaCreateTextureObject(&object, &res, &tex, nullptr);
  return object;
}

void attenuate(View<float *, CudaSpace> flux, View<const float *, CudaHostPinnedSpace> hostOpacity) {
  cudaStream_t streams[2];
  for (auto &s : streams) cudaStreamCreate(&s);
  {
    Cuda transfer(streams[0]), compute(streams[1]);
    View<float *, CudaSpace> opacity("opacity", hostOpacity.extent(0));
    const int groups = opacity.extent_int(0);
    const cudaTextureObject_t tex = tableTexture(opacity);
    fence();

    deep_copy(transfer, opacity, hostOpacity);
    compute.fence();
    parallel_for("attenuate", RangePolicy<Cuda>(compute, 0, flux.extent(0)), // expect: texture-stream-race
                 [=] __device__(int i) { flux(i) *= expf(-tex1Dfetch<float>(tex, i % groups)); });
    transfer.fence();
    compute.fence();
    cudaDestroyTextureObject(tex);
  }
  for (auto &s : streams) cudaStreamDestroy(s);
}
