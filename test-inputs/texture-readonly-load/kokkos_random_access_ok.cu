// A view for random access reads a second view.
// static-only: it needs Kokkos
#include <Kokkos_Core.hpp>

void run(int n) {
  Kokkos::View<float *> a("a", n), b("b", n);
  Kokkos::View<const float *, Kokkos::MemoryTraits<Kokkos::RandomAccess>> in = b;
  Kokkos::parallel_for(n - 1, KOKKOS_LAMBDA(int i) { a(i) = in(i) + in(i + 1); });
}
