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

struct Sum {};
struct Min {};
struct Max {};

} // namespace cub
#endif
