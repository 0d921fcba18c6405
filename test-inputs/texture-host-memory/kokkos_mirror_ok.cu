// The texture views the view that the mirror is copied to.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>

static cudaTextureObject_t view(void *memory, size_t bytes) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = memory;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
  return texture;
}

float run(int n) {
  Kokkos::View<float *> a("a", n);
  auto mirror = Kokkos::create_mirror_view(a);
  for (int i = 0; i < n; i++)
    mirror(i) = i;
  Kokkos::deep_copy(a, mirror);
  auto texture = view(a.data(), a.span() * sizeof(float));
  float total = 0;
  Kokkos::parallel_reduce("sum", n, KOKKOS_LAMBDA(int i, float &sum) { sum += tex1Dfetch<float>(texture, i); }, total);
  return total;
}
