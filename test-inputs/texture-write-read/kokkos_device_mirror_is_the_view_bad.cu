// A mirror in the view's own space is the view, so the "old" field that the teams fetch is the one they write.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>

using Field = Kokkos::View<float *, Kokkos::CudaSpace>;
using Policy = Kokkos::TeamPolicy<Kokkos::Cuda>;

struct Conduct {
  cudaTextureObject_t old;
  Field temperature;
  int nx;

  __device__ void operator()(const Policy::member_type &team) const {
    const int row = team.league_rank() + 1;
    Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 1, nx - 1), [&](const int col) {
      const int c = row * nx + col;
      temperature(c) = 0.25f * (tex1Dfetch<float>(old, c - 1) + tex1Dfetch<float>(old, c + 1) +
                                tex1Dfetch<float>(old, c - nx) + tex1Dfetch<float>(old, c + nx));
    });
  }
};

int main(int argc, char *argv[]) {
  Kokkos::ScopeGuard kokkos(argc, argv);
  const int nx = 512, ny = 256;
  Field temperature("temperature", nx * ny);
  Kokkos::deep_copy(Kokkos::subview(temperature, std::make_pair(0, nx)), 100.f);

  auto old = Kokkos::create_mirror_view(Kokkos::CudaSpace(), temperature);
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = old.data();
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = old.span() * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t texture = 0;
  if (cudaCreateTextureObject(&texture, &res, &sampler, nullptr) != cudaSuccess) Kokkos::abort("no texture");

  for (int step = 0; step < 100; ++step) {
    Kokkos::deep_copy(old, temperature);
    Kokkos::parallel_for("conduct", Policy(ny - 2, Kokkos::AUTO), Conduct{texture, temperature, nx}); // expect: texture-write-read
  }
  Kokkos::fence();
  cudaDestroyTextureObject(texture);
}
