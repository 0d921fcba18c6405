// The texture is made again after the resize.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>

class Charges {
 public:
  explicit Charges(int local) : q_("q", local) {
    Kokkos::deep_copy(q_, 1.0f);
    attach();
  }
  ~Charges() { cudaDestroyTextureObject(tex_); }

  void addGhosts(int ghosts) {
    Kokkos::resize(q_, q_.extent(0) + ghosts);
    cudaDestroyTextureObject(tex_);
    attach();
  }

  float pairSum() const {
    const cudaTextureObject_t q = tex_;
    const int n = q_.extent_int(0);
    float total = 0;
    Kokkos::parallel_reduce("pairs", Kokkos::RangePolicy<Kokkos::Cuda>(0, n - 1),
        KOKKOS_LAMBDA(int i, float &sum) {
#ifdef __CUDA_ARCH__
          sum += tex1Dfetch<float>(q, i) * tex1Dfetch<float>(q, i + 1);
#else
          (void)q;
#endif
        }, total);
    return total;
  }

 private:
  void attach() {
    cudaResourceDesc r{};
    r.resType = cudaResourceTypeLinear;
    r.res.linear.devPtr = q_.data();
    r.res.linear.sizeInBytes = q_.size() * sizeof(float);
    r.res.linear.desc = cudaCreateChannelDesc<float>();
    cudaTextureDesc t{};
    cudaCreateTextureObject(&tex_, &r, &t, nullptr);
  }
  Kokkos::View<float *, Kokkos::CudaSpace> q_;
  cudaTextureObject_t tex_ = 0;
};

int main(int argc, char *argv[]) {
  Kokkos::ScopeGuard guard(argc, argv);
  Charges charges(32000);
  printf("local %f\n", charges.pairSum());
  charges.addGhosts(4000);
  printf("with ghosts %f\n", charges.pairSum());
}
