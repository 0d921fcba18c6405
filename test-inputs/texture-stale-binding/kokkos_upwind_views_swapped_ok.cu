// The textures are swapped with their views.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>
#include <cuda_runtime.h>
#include <utility>

// Unmanaged views over cudaMalloc: Kokkos's own allocations start with a header, off the texture alignment.
using Field = Kokkos::View<float *, Kokkos::CudaSpace, Kokkos::MemoryTraits<Kokkos::Unmanaged>>;

static Field allocateField(int cells) {
  float *p = nullptr;
  cudaMalloc(&p, cells * sizeof(float));
  return Field(p, cells);
}

static cudaTextureObject_t textureOf(const Field &f) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = f.data();
  res.res.linear.sizeInBytes = f.span() * sizeof(Field::value_type);
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  cudaTextureDesc desc = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &desc, nullptr);
  return tex;
}

struct Upwind {
  cudaTextureObject_t old;
  Field next;
  int cells;
  float cfl;
  __device__ void operator()(const int i) const {
    const float here = tex1Dfetch<float>(old, i), left = tex1Dfetch<float>(old, (i + cells - 1) % cells);
    next(i) = here - cfl * (here - left);
  }
};

int main(int argc, char **argv) {
  Kokkos::ScopeGuard kokkos(argc, argv);
  const int cells = 1 << 18;
  Field q = allocateField(cells), qNext = allocateField(cells);
  Kokkos::deep_copy(q, 0.f);
  Kokkos::deep_copy(Kokkos::subview(q, std::make_pair(0, 1000)), 1.f);
  cudaTextureObject_t tex = textureOf(q);
  cudaTextureObject_t texNext = textureOf(qNext);
  for (int step = 0; step < 200; ++step) {
    Kokkos::parallel_for("upwind", Kokkos::RangePolicy<Kokkos::Cuda>(0, cells), Upwind{tex, qNext, cells, 0.5f});
    std::swap(q, qNext);
    std::swap(tex, texNext);
  }
  Kokkos::fence();
  cudaDestroyTextureObject(tex);
  cudaDestroyTextureObject(texNext);
  cudaFree(q.data());
  cudaFree(qNext.data());
}
