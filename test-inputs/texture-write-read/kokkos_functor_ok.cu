// The functor holds a second view.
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

struct Smooth {
  cudaTextureObject_t in;
  Kokkos::View<float **> out;
  KOKKOS_INLINE_FUNCTION void operator()(int x, int y) const {
    int at = y * out.extent(0) + x;
    out(x, y) = tex1Dfetch<float>(in, at) + tex1Dfetch<float>(in, at + 1);
  }
};

int main(int argc, char **argv) {
  Kokkos::ScopeGuard guard(argc, argv);
  Kokkos::View<float **> a("a", 256, 64), b(Kokkos::view_alloc(Kokkos::WithoutInitializing, "b"), 256, 64);
  Smooth body{view(a.data(), a.size() * sizeof(float)), b};
  Kokkos::parallel_for("smooth", Kokkos::MDRangePolicy<Kokkos::Rank<2>>({0, 0}, {255, 64}), body);
}
