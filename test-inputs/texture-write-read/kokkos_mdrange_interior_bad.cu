// The interior that the stencil writes is a subview of the sampled grid.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>
#include <cuda_runtime.h>

constexpr int NX = 256, NY = 128;
using Grid = Kokkos::View<float **, Kokkos::LayoutRight, Kokkos::CudaSpace>;

template <class Interior> struct Relax {
  cudaTextureObject_t phi;
  Interior out;
  __device__ void operator()(const int j, const int i) const {
    const float x = i + 1.5f, y = j + 1.5f;
    out(j, i) = 0.25f * (tex2D<float>(phi, x - 1, y) + tex2D<float>(phi, x + 1, y) + tex2D<float>(phi, x, y - 1) +
                         tex2D<float>(phi, x, y + 1));
  }
};

void solve(int sweeps) {
  float *raw = nullptr;
  cudaMalloc(&raw, NX * NY * sizeof(float));
  Grid phi(raw, NY, NX);
  Kokkos::deep_copy(phi, 0.f);
  Kokkos::deep_copy(Kokkos::subview(phi, 0, Kokkos::ALL), 1.f);
  Grid updated(phi);
  Kokkos::deep_copy(updated, phi);

  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypePitch2D;
  rd.res.pitch2D.devPtr = phi.data();
  rd.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  rd.res.pitch2D.width = phi.extent(1);
  rd.res.pitch2D.height = phi.extent(0);
  rd.res.pitch2D.pitchInBytes = phi.stride(0) * sizeof(float);
  cudaTextureDesc td = {};
  td.addressMode[0] = td.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);

  auto interior = Kokkos::subview(updated, Kokkos::make_pair(1, NY - 1), Kokkos::make_pair(1, NX - 1));
  Kokkos::MDRangePolicy<Kokkos::Cuda, Kokkos::Rank<2>> policy({0, 0}, {NY - 2, NX - 2});
  for (int s = 0; s < sweeps; ++s) {
    Kokkos::parallel_for("relax", policy, Relax<decltype(interior)>{tex, interior}); // expect: texture-write-read
    Kokkos::deep_copy(phi, updated);
  }
  Kokkos::fence();
  cudaDestroyTextureObject(tex);
  cudaFree(raw);
}
