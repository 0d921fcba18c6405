// CUDA's keywords. No include guard: the overlay reads this file again to
// replace a toolkit's definitions.
#undef __host__
#undef __device__
#undef __global__
#undef __shared__
#undef __constant__
#undef __managed__
#undef __launch_bounds__
#undef __forceinline__
#undef __align__
#undef __grid_constant__
#undef __cluster_dims__
#undef __maxnreg__
#undef __noinline__

#ifdef __CUDACC__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
// Clang knows the attribute `managed` in HIP alone.
#define __managed__ __attribute__((device, annotate("managed")))
// What a repair puts for the `__shared__` of a type with a constructor.
#define __TT_SHARE static __attribute__((device, annotate("__tt_shared")))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#endif

#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __maxnreg__(...)
#define __grid_constant__
#define __noinline__
#define __forceinline__ __inline__
#define __align__(__n) __attribute__((aligned(__n)))

// Unless the frontend says: the last release with references and objects.
#ifndef __TT_CUDA_VERSION
#define __TT_CUDA_VERSION 11080
#endif

#ifndef CUDARTAPI
#define CUDARTAPI
#define CUDART_CB
#define __builtin_align__(__n) __align__(__n)
#define __device_builtin__
#endif

#ifdef __cplusplus
#define __TT_DEFAULT(__value) = __value
#define __TT_BEGIN_C extern "C" {
#define __TT_END_C }
// A template loses ties, so a program may define the same function itself.
#define __TT_YIELDING template <int = 0>
#else
#define __TT_DEFAULT(__value)
#define __TT_BEGIN_C
#define __TT_END_C
#endif
