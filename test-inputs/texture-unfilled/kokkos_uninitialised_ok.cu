// A loop fills the view that is allocated without initialising.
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

void run(Kokkos::View<float *> b) {
  int n = b.extent(0);
  Kokkos::View<float *> a(Kokkos::ViewAllocateWithoutInitializing("a"), n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { a(i) = i; });
  auto texture = view(a.data(), n * sizeof(float));
  Kokkos::parallel_for(Kokkos::RangePolicy<Kokkos::Cuda>(0, n), KOKKOS_LAMBDA(int i) { b[i] = tex1Dfetch<float>(texture, i); });
}
