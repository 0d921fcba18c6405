// A parallel loop is a launch with a thread for each index. Policies that
// aren't here are missing code.
#pragma once

namespace Kokkos {

template <class... _Traits> struct RangePolicy {
  Cuda __space;
  int64_t __begin, __end;
  RangePolicy(int64_t __b, int64_t __e) : __begin(__b), __end(__e) {}
  RangePolicy(const Cuda &__s, int64_t __b, int64_t __e)
      : __space(__s), __begin(__b), __end(__e) {}
  __TT_REST
};
template <int> struct Rank {};
template <class... _Traits> struct MDRangePolicy {
  int64_t __begin[3] = {0, 0, 0}, __end[3] = {1, 1, 1};
  typedef std::initializer_list<int64_t> __point;
  MDRangePolicy(__point __b, __point __e, __point __tile = {}) {
    for (size_t __d = 0; __d < __b.size() && __d < 3; ++__d)
      __begin[__d] = __b.begin()[__d], __end[__d] = __e.begin()[__d];
  }
  __TT_REST
};

#ifdef __CUDACC__
template <class _Tp, class _Value> _Tp atomic_fetch_add(_Tp *__p, _Value __v) {
  return atomicAdd(__p, (_Tp)__v);
}
template <class _Tp, class _Value> void atomic_add(_Tp *__p, _Value __v) {
  Kokkos::atomic_fetch_add(__p, __v);
}

namespace __kernels {
template <class _Body, class... _Sums>
__global__ void parallel_for(int64_t __begin, int64_t __end, _Body __body,
                             _Sums... __sums) {
  const int64_t __i = __begin + blockIdx.x * blockDim.x + threadIdx.x;
  if (__i < __end)
    __body(__i, __sums...);
}
template <int _Rank, class _Policy, class _Body>
__global__ void parallel_for(_Policy __range, _Body __body) {
  const int64_t __i =
      __range.__begin[0] + blockIdx.x * blockDim.x + threadIdx.x;
  const int64_t __j = __range.__begin[1] + blockIdx.y;
  if (__i >= __range.__end[0])
    return;
  if constexpr (_Rank == 2)
    __body(__i, __j);
  else
    __body(__i, __j, __range.__begin[2] + blockIdx.z);
}
} // namespace __kernels

template <class _Body, class... _Traits>
void __loop(const MDRangePolicy<_Traits...> &__range, const _Body &__body) {
  constexpr int __rank = __has<Rank<2>, _Traits...>::value   ? 2
                         : __has<Rank<3>, _Traits...>::value ? 3
                                                             : 0;
  const int64_t *__b = __range.__begin, *__e = __range.__end;
  if constexpr (__rank == 0 || __has<__on_host, _Traits...>::value)
    __other_loop(__body);
  else
    __kernels::parallel_for<__rank><<<dim3((__e[0] - __b[0] + 255) / 256,
                                           __e[1] - __b[1], __e[2] - __b[2]),
                                      256>>>(__range, __body);
}
#endif

template <class _Body, class... _Traits, class... _Sums>
void __loop(const RangePolicy<_Traits...> &__range, const _Body &__body,
            _Sums... __sums) {
  if constexpr (__has<__on_host, _Traits...>::value) {
    for (int64_t __i = __range.__begin; __i < __range.__end; ++__i)
      __body(__i, __sums...);
  } else {
#ifdef __CUDACC__
    __kernels::parallel_for<<<(__range.__end - __range.__begin + 255) / 256,
                              256, 0, __range.__space.__stream>>>(
        __range.__begin, __range.__end, __body, __sums...);
#else
    __other_loop(__body);
#endif
  }
}
template <class _Policy, class _Body, class... _Sums>
void __loop(const _Policy &__policy, const _Body &__body, _Sums... __sums) {
  if constexpr (std::is_integral<_Policy>::value)
    Kokkos::__loop(RangePolicy<>(0, __policy), __body, __sums...);
  else
    __other_loop(__body);
}

template <class _Policy, class _Body>
void parallel_for(const _Policy &__policy, const _Body &__body) {
  Kokkos::__loop(__policy, __body);
}
template <class _Label, class _Policy, class _Body>
void parallel_for(const _Label &, const _Policy &__policy,
                  const _Body &__body) {
  Kokkos::__loop(__policy, __body);
}
template <class _Policy, class _Body, class _Sum>
void parallel_reduce(const _Policy &__policy, const _Body &__body,
                     _Sum &&__sum) {
  typedef typename std::decay<_Sum>::type _Plain;
  if constexpr (std::is_arithmetic<_Plain>::value) {
    Kokkos::__loop(__policy, __body, _Plain());
    fence();
  } else {
    __other_loop(__body);
  }
  __tt::__may_write(&__sum);
}
template <class _Label, class _Policy, class _Body, class _Sum>
void parallel_reduce(const _Label &, const _Policy &__policy,
                     const _Body &__body, _Sum &&__sum) {
  Kokkos::parallel_reduce(__policy, __body, __sum);
}

} // namespace Kokkos
