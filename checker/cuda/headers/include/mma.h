// Warp matrix functions. Which lane moves which element is unspecified, so each
// thread moves the whole tile.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#ifdef __cplusplus
namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32;
}

template <class _Tp> struct __storage {
  typedef _Tp __type;
};
template <> struct __storage<precision::tf32> {
  typedef float __type;
};

template <class _Use, int _M, int _N, int _K, class _Tp, class _Layout = void>
struct fragment {
  typedef typename __storage<_Tp>::__type element_type, storage_element_type;
  enum {
    __rows = __is_same(_Use, matrix_b) ? _K : _M,
    __columns = __is_same(_Use, matrix_a) ? _K : _N,
    num_elements = __is_same(_Tp, __half) && !__is_same(_Use, accumulator)
                       ? 16
                       : __rows * __columns / 32,
    num_storage_elements = num_elements
  };
  element_type x[num_elements];
};

template <class _Fragment>
void fill_fragment(_Fragment &, const typename _Fragment::element_type &);
template <class _Sum, class _Left, class _Right, class _Addend>
void mma_sync(_Sum &, const _Left &, const _Right &, const _Addend &,
              bool = false);
float __float_to_tf32(float);

#define __TT_EACH_ELEMENT(_Fragment, __layout)                                 \
  const bool __by_row = __layout == mem_row_major;                             \
  const int __rows = _Fragment::__rows, __columns = _Fragment::__columns;      \
  for (int __i = 0; __i < (__by_row ? __rows : __columns); ++__i)              \
    for (int __j = 0; __j < (__by_row ? __columns : __rows); ++__j)

template <class _Fragment, class _Tp>
void load_matrix_sync(_Fragment &__tile, const _Tp *__p, unsigned __stride,
                      layout_t __layout) {
  __TT_EACH_ELEMENT(_Fragment, __layout) {
    __tile.x[__j % _Fragment::num_elements] = __p[__i * __stride + __j];
  }
}
template <class _Use, int _M, int _N, int _K, class _Element, class _Layout,
          class _Tp>
void load_matrix_sync(fragment<_Use, _M, _N, _K, _Element, _Layout> &__tile,
                      const _Tp *__p, unsigned __stride) {
  load_matrix_sync(__tile, __p, __stride,
                   __is_same(_Layout, row_major) ? mem_row_major
                                                 : mem_col_major);
}
template <class _Tp, class _Fragment>
void store_matrix_sync(_Tp *__p, const _Fragment &__tile, unsigned __stride,
                       layout_t __layout) {
  __TT_EACH_ELEMENT(_Fragment, __layout) {
    __p[__i * __stride + __j] = __tile.x[__j % _Fragment::num_elements];
  }
}

} // namespace wmma
} // namespace nvcuda
#endif
