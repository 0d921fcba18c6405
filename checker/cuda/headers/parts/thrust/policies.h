// Policies that a program derives, to choose a stream or an allocator.
#pragma once

namespace thrust {

template <class _Derived> struct execution_policy : __own_policy {};

namespace cuda_cub {
template <class _Derived>
struct execution_policy : thrust::execution_policy<_Derived> {};
template <class _Derived>
__host__ __device__ cudaStream_t get_stream(execution_policy<_Derived> &) {
  return nullptr;
}
} // namespace cuda_cub

namespace cuda {
using cuda_cub::execution_policy;
template <class _Tp> using pointer = device_ptr<_Tp>;
} // namespace cuda
template <class _Derived>
struct device_execution_policy : cuda_cub::execution_policy<_Derived> {};

template <class _Step, class _Derived, class... _Args>
void __run(cuda_cub::execution_policy<_Derived> &__p, ptrdiff_t __n,
           _Args... __args) {
  // The program overloads it for its policy, or specialises ours.
  using cuda_cub::get_stream;
  __run<_Step>(cuda::par.on(get_stream(static_cast<_Derived &>(__p))), __n,
               __args...);
}

template <class _Tp, class _Tag, class... _Rest>
struct pointer : device_ptr<_Tp> {
  using device_ptr<_Tp>::device_ptr;
};

} // namespace thrust
