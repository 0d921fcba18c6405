// A team is a block of threads, which share the indices of a nested loop.
#pragma once

#ifdef __CUDACC__
namespace Kokkos {

constexpr struct AUTO_t {
  constexpr AUTO_t operator()() const { return {}; }
  constexpr operator int() const { return 128; }
} AUTO;

struct __member {
  __device__ int league_rank() const { return blockIdx.x; }
  __device__ int league_size() const { return gridDim.x; }
  __device__ int team_rank() const { return threadIdx.x; }
  __device__ int team_size() const { return blockDim.x; }
  __device__ void team_barrier() const { __syncthreads(); }
  __TT_REST
};
template <class... _Traits> struct TeamPolicy {
  typedef __member member_type;
  Cuda __space;
  int __teams, __threads;
  TeamPolicy(int __league, int __team, int = 1)
      : __teams(__league), __threads(__team) {}
  TeamPolicy(const Cuda &__s, int __league, int __team, int = 1)
      : __space(__s), __teams(__league), __threads(__team) {}
  __TT_REST
};

struct __nested {
  int64_t __first, __end, __step;
};
#define __TT_NESTED(_Name, _Rank, _Size)                                       \
  __device__ inline __nested _Name(__member, int64_t __b, int64_t __e) {       \
    return {__b + _Rank, __e, _Size};                                          \
  }                                                                            \
  __device__ inline __nested _Name(__member __team, int64_t __e) {             \
    return _Name(__team, 0, __e);                                              \
  }
__TT_NESTED(TeamThreadRange, threadIdx.x, blockDim.x)
__TT_NESTED(TeamVectorRange, threadIdx.x, blockDim.x)
__TT_NESTED(ThreadVectorRange, 0, 1)

template <class _Body>
__device__ void parallel_for(__nested __range, const _Body &__body) {
  for (int64_t __i = __range.__first; __i < __range.__end;
       __i += __range.__step)
    __body(__i);
}
template <class _Body, class _Sum>
__device__ void parallel_reduce(__nested __range, const _Body &__body,
                                _Sum &__sum) {
  parallel_for(__range, [&](int64_t __i) { __body(__i, __sum); });
}

namespace __kernels {
template <class _Body, class... _Sums>
__global__ void teams(_Body __body, _Sums... __sums) {
  __body(__member(), __sums...);
}
} // namespace __kernels

template <class _Body, class... _Traits, class... _Sums>
void __loop(const TeamPolicy<_Traits...> &__of, const _Body &__body,
            _Sums... __sums) {
  if constexpr (__has<__on_host, _Traits...>::value)
    __other_loop(__body);
  else
    __kernels::
        teams<<<__of.__teams, __of.__threads, 0, __of.__space.__stream>>>(
            __body, __sums...);
}

} // namespace Kokkos
#endif
