// The lambda writes the view that its texture is on.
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

void run(int n) {
  Kokkos::View<float *, Kokkos::CudaSpace> a("a", n), b("b", n);
  auto texture = view(a.data(), n * sizeof(float));
  Kokkos::parallel_for(n - 1, KOKKOS_LAMBDA(int i) { // expect: texture-write-read
    a(i) = tex1Dfetch<float>(texture, i) + tex1Dfetch<float>(texture, i + 1);
  });
}
