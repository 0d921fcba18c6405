// CUB's loads, stores, reductions and scans within a block.
#pragma once

#include <cuda_runtime.h>

#ifdef __CUDACC__
namespace cub {

// A thread's items lie together, a block apart, or a warp apart.
#define __TT_BLOCKED __thread_id *_Items + __i
#define __TT_STRIPED __thread_id + __i *_Threads
#define __TT_WARP_STRIPED                                                      \
  __thread_id / 32 * 32 * _Items + __thread_id % 32 + __i * 32
#define __TT_CUB_MOVES(_Name, _Index, ...)                                     \
  template <__VA_ARGS__ class _Tp, int _Items, class _It>                      \
  void LoadDirect##_Name(int __thread_id, _It __from, _Tp(&__items)[_Items],   \
                         int __valid = INT_MAX) {                              \
    for (int __i = 0; __i < _Items; ++__i)                                     \
      if (__valid == INT_MAX || _Index < __valid)                              \
        __items[__i] = __from[_Index];                                         \
  }                                                                            \
  template <__VA_ARGS__ class _Tp, class _Fill, int _Items, class _It>         \
  void LoadDirect##_Name(int __thread_id, _It __from, _Tp(&__items)[_Items],   \
                         int __valid, _Fill __fill) {                          \
    for (int __i = 0; __i < _Items; ++__i)                                     \
      __items[__i] = _Index < __valid ? _Tp(__from[_Index]) : _Tp(__fill);     \
  }                                                                            \
  template <__VA_ARGS__ class _Tp, int _Items, class _It>                      \
  void StoreDirect##_Name(int __thread_id, _It __to, _Tp(&__items)[_Items],    \
                          int __valid = INT_MAX) {                             \
    for (int __i = 0; __i < _Items; ++__i)                                     \
      if (__valid == INT_MAX || _Index < __valid)                              \
        __to[_Index] = __items[__i];                                           \
  }
__TT_CUB_MOVES(Blocked, __TT_BLOCKED, )
__TT_CUB_MOVES(BlockedVectorized, __TT_BLOCKED, )
__TT_CUB_MOVES(Striped, __TT_STRIPED, int _Threads, )
__TT_CUB_MOVES(WarpStriped, __TT_WARP_STRIPED, )

struct __collective {
  struct TempStorage {};
  __collective() {}
  __collective(TempStorage &) {}
};

#define __TT_CUB_BLOCK(_Verb, _VERB)                                           \
  enum Block##_Verb##Algorithm{BLOCK_##_VERB##_DIRECT,                         \
                               BLOCK_##_VERB##_STRIPED,                        \
                               BLOCK_##_VERB##_VECTORIZE,                      \
                               BLOCK_##_VERB##_TRANSPOSE,                      \
                               BLOCK_##_VERB##_WARP_TRANSPOSE,                 \
                               BLOCK_##_VERB##_WARP_TRANSPOSE_TIMESLICED};     \
  template <class _Tp, int _X, int _Items,                                     \
            Block##_Verb##Algorithm _How = BLOCK_##_VERB##_DIRECT, int _Y = 1, \
            int _Z = 1>                                                        \
  struct Block##_Verb : __collective {                                         \
    using __collective::__collective;                                          \
    template <class _It, class... _Rest>                                       \
    void _Verb(_It __at, _Tp (&__items)[_Items], _Rest... __rest) {            \
      const int __id = threadIdx.x + (_Y > 1 ? threadIdx.y * _X : 0) +         \
                       (_Z > 1 ? threadIdx.z * _X * _Y : 0);                   \
      if (_How == BLOCK_##_VERB##_STRIPED)                                     \
        _Verb##DirectStriped<_X * _Y * _Z>(__id, __at, __items, __rest...);    \
      else                                                                     \
        _Verb##DirectBlocked(__id, __at, __items, __rest...);                  \
    }                                                                          \
  };
__TT_CUB_BLOCK(Load, LOAD)
__TT_CUB_BLOCK(Store, STORE)

template <class _Tp> struct __reduction : __collective {
  using __collective::__collective;
  template <class... _Args> _Tp Sum(const _Args &...);
  template <class... _Args> _Tp Reduce(const _Args &...);
};
struct __scan : __collective {
  using __collective::__collective;
  template <class... _Args> void InclusiveSum(_Args &&...);
  template <class... _Args> void ExclusiveSum(_Args &&...);
  template <class... _Args> void InclusiveScan(_Args &&...);
  template <class... _Args> void ExclusiveScan(_Args &&...);
};
enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm {
  BLOCK_SCAN_RAKING,
  BLOCK_SCAN_RAKING_MEMOIZE,
  BLOCK_SCAN_WARP_SCANS
};
template <class _Tp, int, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS,
          int = 1, int = 1>
using BlockReduce = __reduction<_Tp>;
template <class _Tp, int = 32> using WarpReduce = __reduction<_Tp>;
template <class, int, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int = 1, int = 1>
using BlockScan = __scan;
template <class, int = 32> using WarpScan = __scan;

// An element is fetched in the largest words that its size allows.
template <size_t _Size, bool = _Size % 4 == 0> struct __texture_word {
  typedef unsigned char type;
};
template <size_t _Size> struct __texture_word<_Size, true> {
  typedef unsigned type;
};
template <> struct __texture_word<2> {
  typedef unsigned short type;
};
template <> struct __texture_word<8> {
  typedef uint2 type;
};
template <> struct __texture_word<16> {
  typedef uint4 type;
};

template <class _Tp, class _Offset = ptrdiff_t> class TexObjInputIterator {
  typedef typename __texture_word<sizeof(_Tp)>::type __word;
  enum { __words = sizeof(_Tp) / sizeof(__word) };
  cudaTextureObject_t __texture = 0;
  _Offset __at = 0;

public:
  typedef TexObjInputIterator self_type;
  typedef _Offset difference_type;
  typedef _Tp value_type, reference, *pointer;

  cudaError_t BindTexture(const _Tp *__p, size_t __bytes, size_t __first = 0) {
    cudaResourceDesc __viewed = {};
    __viewed.resType = cudaResourceTypeLinear;
    __viewed.res.linear.devPtr = (void *)__p;
    __viewed.res.linear.desc = cudaCreateChannelDesc<__word>();
    __viewed.res.linear.sizeInBytes = __bytes;
    const cudaTextureDesc __sampler = {};
    __at = __first;
    return ::cudaCreateTextureObject(&__texture, &__viewed, &__sampler, 0);
  }
  cudaError_t UnbindTexture() { return ::cudaDestroyTextureObject(__texture); }

  __device__ _Tp operator[](_Offset __i) const {
    __word __parts[__words];
    for (int __k = 0; __k < __words; ++__k)
      __parts[__k] = tex1Dfetch<__word>(__texture, (__at + __i) * __words +
                                                       (__words > 1 ? __k : 0));
    return *(const _Tp *)__parts;
  }
  __device__ _Tp operator*() const { return (*this)[0]; }
  self_type &operator+=(_Offset __n) { return __at += __n, *this; }
  self_type &operator-=(_Offset __n) { return *this += -__n; }
  self_type &operator++() { return *this += 1; }
  self_type operator++(int) { return ++*this - 1; }
  self_type operator+(_Offset __n) const { return self_type(*this) += __n; }
  self_type operator-(_Offset __n) const { return *this + -__n; }
  _Offset operator-(const self_type &__b) const { return __at - __b.__at; }
  bool operator==(const self_type &__b) const { return __at == __b.__at; }
  bool operator!=(const self_type &__b) const { return __at != __b.__at; }
};

struct Sum {};
struct Min {};
struct Max {};

} // namespace cub
#endif
