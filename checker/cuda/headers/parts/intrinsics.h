// Built-in variables, barriers, atomics and the integer intrinsics.
//
// No function here is marked __device__. The frontend lets device code call
// host functions, so an unmarked function serves both sides, and a program's
// own __device__ function of the same name overloads it.
#pragma once

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
constexpr int warpSize = 32;

// Clang turns `<<<>>>` into a call of this.
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0,
                                         cudaStream_t = 0);
// And of these, in device code.
extern "C" void *cudaGetParameterBuffer(size_t, size_t);
extern "C" cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3, size_t = 0,
                                        cudaStream_t = 0);

// __syncthreads itself is built into Clang.
__TT_YIELDING __device__ void syncthreads() { __syncthreads(); }
int __syncthreads_count(int), __syncthreads_and(int), __syncthreads_or(int);
void __syncwarp(unsigned = ~0u);
void __threadfence(), __threadfence_block(), __threadfence_system();
void cudaGridDependencySynchronize(), cudaTriggerProgrammaticLaunchCompletion();
void __trap(), __brkpt(), __nanosleep(unsigned), __prof_trigger(int);
long long clock64();

int __all(int), __any(int), __all_sync(unsigned, int),
    __any_sync(unsigned, int), __uni_sync(unsigned, int);
unsigned __ballot(int), __ballot_sync(unsigned, int), __activemask();
template <class _Tp> unsigned __match_any_sync(unsigned, _Tp);
template <class _Tp> unsigned __match_all_sync(unsigned, _Tp, int *);
template <class _Tp> _Tp __reduce_add_sync(unsigned, _Tp);
template <class _Tp> _Tp __reduce_min_sync(unsigned, _Tp);
template <class _Tp> _Tp __reduce_max_sync(unsigned, _Tp);
unsigned __reduce_and_sync(unsigned, unsigned),
    __reduce_or_sync(unsigned, unsigned), __reduce_xor_sync(unsigned, unsigned);

#define __TT_SHUFFLE(_Name)                                                    \
  template <class _Tp> _Tp _Name(_Tp, int, int = 32);                          \
  template <class _Tp> _Tp _Name##_sync(unsigned, _Tp, int, int = 32);
__TT_SHUFFLE(__shfl)
__TT_SHUFFLE(__shfl_up)
__TT_SHUFFLE(__shfl_down)
__TT_SHUFFLE(__shfl_xor)

template <class _Tp> struct __tt_same {
  typedef _Tp __type;
};
#define __TT_VALUE typename __tt_same<_Tp>::__type

template <class _Tp> _Tp __ldg(const _Tp *);
template <class _Tp> _Tp __ldca(const _Tp *);
template <class _Tp> _Tp __ldcg(const _Tp *);
template <class _Tp> _Tp __ldcs(const _Tp *);
template <class _Tp> _Tp __ldcv(const _Tp *);
template <class _Tp> _Tp __ldlu(const _Tp *);
template <class _Tp> void __stwb(_Tp *, __TT_VALUE);
template <class _Tp> void __stcg(_Tp *, __TT_VALUE);
template <class _Tp> void __stcs(_Tp *, __TT_VALUE);
template <class _Tp> void __stwt(_Tp *, __TT_VALUE);

// Overloads, not templates: programs add templates of these names.
#define __TT_ATOMIC(_Name, _Tp, ...)                                           \
  _Tp _Name(_Tp *, __VA_ARGS__), _Name##_block(_Tp *, __VA_ARGS__),            \
      _Name##_system(_Tp *, __VA_ARGS__);
#define __TT_INTEGER_ATOMICS(_Tp)                                              \
  __TT_ATOMIC(atomicAdd, _Tp, _Tp)                                             \
  __TT_ATOMIC(atomicExch, _Tp, _Tp)                                            \
  __TT_ATOMIC(atomicMin, _Tp, _Tp)                                             \
  __TT_ATOMIC(atomicMax, _Tp, _Tp)                                             \
  __TT_ATOMIC(atomicAnd, _Tp, _Tp)                                             \
  __TT_ATOMIC(atomicOr, _Tp, _Tp)                                              \
  __TT_ATOMIC(atomicXor, _Tp, _Tp)                                             \
  __TT_ATOMIC(atomicCAS, _Tp, _Tp, _Tp)
__TT_INTEGER_ATOMICS(int)
__TT_INTEGER_ATOMICS(unsigned)
__TT_INTEGER_ATOMICS(unsigned long long)
__TT_INTEGER_ATOMICS(unsigned long) // `uint64_t`, in programs for Windows.
__TT_ATOMIC(atomicSub, int, int)
__TT_ATOMIC(atomicSub, unsigned, unsigned)
__TT_ATOMIC(atomicInc, unsigned, unsigned)
__TT_ATOMIC(atomicDec, unsigned, unsigned)
__TT_ATOMIC(atomicMin, long long, long long)
__TT_ATOMIC(atomicMax, long long, long long)
__TT_ATOMIC(atomicAdd, float, float)
__TT_ATOMIC(atomicAdd, double, double)
__TT_ATOMIC(atomicExch, float, float)
unsigned short atomicCAS(unsigned short *, unsigned short, unsigned short);

int __mul24(int, int), __mulhi(int, int), __hadd(int, int), __rhadd(int, int);
unsigned __umul24(unsigned, unsigned), __umulhi(unsigned, unsigned),
    __uhadd(unsigned, unsigned), __urhadd(unsigned, unsigned);
long long __mul64hi(long long, long long);
unsigned long long __umul64hi(unsigned long long, unsigned long long),
    __brevll(unsigned long long);
int __clz(int), __clzll(long long), __ffs(int), __ffsll(long long),
    __popc(unsigned), __popcll(unsigned long long);
unsigned __brev(unsigned), __sad(int, int, unsigned),
    __usad(unsigned, unsigned, unsigned), __fns(unsigned, unsigned, int);
unsigned __byte_perm(unsigned, unsigned, unsigned),
    __funnelshift_l(unsigned, unsigned, unsigned),
    __funnelshift_r(unsigned, unsigned, unsigned),
    __funnelshift_lc(unsigned, unsigned, unsigned),
    __funnelshift_rc(unsigned, unsigned, unsigned);
int __dp4a(int, int, int);
unsigned __dp4a(unsigned, unsigned, unsigned);
unsigned __isGlobal(const void *), __isShared(const void *),
    __isConstant(const void *), __isLocal(const void *);
size_t __cvta_generic_to_shared(const void *),
    __cvta_generic_to_global(const void *);

#define __TT_PACKED(_Name)                                                     \
  unsigned __v##_Name##2(unsigned, unsigned), __v##_Name##4(unsigned, unsigned);
__TT_PACKED(add)
__TT_PACKED(sub)
__TT_PACKED(addus)
__TT_PACKED(subus)
__TT_PACKED(avgu)
__TT_PACKED(minu)
__TT_PACKED(maxu)
__TT_PACKED(sadu)
__TT_PACKED(absdiffu)
__TT_PACKED(cmpeq)
