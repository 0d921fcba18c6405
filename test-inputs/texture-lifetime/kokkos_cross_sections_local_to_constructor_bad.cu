// The constructor declares a local view with the member's name, so the table is freed when it returns.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>
#include <vector>

class Material {
  Kokkos::View<float *, Kokkos::CudaSpace> sigma;
  cudaTextureObject_t lookup = 0;

public:
  explicit Material(const std::vector<float> &barns) {
    using Borrowed = Kokkos::View<const float *, Kokkos::HostSpace, Kokkos::MemoryUnmanaged>;
    auto sigma = Kokkos::View<float *, Kokkos::CudaSpace>(Kokkos::view_alloc(Kokkos::WithoutInitializing, "sigma"), barns.size());
    Kokkos::deep_copy(sigma, Borrowed(barns.data(), barns.size()));
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = sigma.data();
    res.res.linear.desc = cudaCreateChannelDesc<float>();
    res.res.linear.sizeInBytes = sigma.extent(0) * sizeof(float);
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&lookup, &res, &sampler, nullptr);
  }
  Material(const Material &) = delete;
  ~Material() { cudaDestroyTextureObject(lookup); }

  double reactionRate(Kokkos::View<const int *, Kokkos::CudaSpace> group) const {
    const cudaTextureObject_t table = lookup;
    double rate = 0;
    Kokkos::parallel_reduce("rate", Kokkos::RangePolicy<Kokkos::Cuda>(0, group.extent(0)), KOKKOS_LAMBDA(int p, double &sum) { // expect: texture-lifetime
      const cudaTextureObject_t handle = table;
      const int g = group(p);
#ifdef __CUDA_ARCH__
      sum += tex1Dfetch<float>(handle, g);
#else
      (void)handle, (void)g, (void)sum;
#endif
    }, rate);
    return rate;
  }
};

double tally(const std::vector<float> &barns, Kokkos::View<const int *, Kokkos::CudaSpace> group) {
  Material fuel(barns);
  return fuel.reactionRate(group);
}
