// What half and bfloat16 have in common.
#pragma once

#include <cuda_runtime.h>

#define __TT_SMALL_OPERATOR(_Tp, _Operator)                                    \
  __TT_YIELDING _Tp operator _Operator(const _Tp &, const _Tp &);              \
  __TT_YIELDING _Tp &operator _Operator## = (_Tp &, const _Tp &);

#define __TT_SMALL_ARITHMETIC(_Tp, _Two)                                       \
  __TT_SMALL_OPERATOR(_Tp, +)                                                  \
  __TT_SMALL_OPERATOR(_Tp, -)                                                  \
  __TT_SMALL_OPERATOR(_Tp, *)                                                  \
  __TT_SMALL_OPERATOR(_Tp, /)                                                  \
  _Tp __hadd##_Two(_Tp, _Tp), __hsub##_Two(_Tp, _Tp), __hmul##_Two(_Tp, _Tp),  \
      __h##_Two##div(_Tp, _Tp), __hfma##_Two(_Tp, _Tp, _Tp),                   \
      __hneg##_Two(_Tp), __habs##_Two(_Tp), __hmin##_Two(_Tp, _Tp),            \
      __hmax##_Two(_Tp, _Tp), h##_Two##sqrt(_Tp), h##_Two##exp(_Tp),           \
      h##_Two##log(_Tp), atomicAdd(_Tp *, _Tp);

#define __TT_SMALL_FLOAT(_Tp, _Name)                                           \
  struct _Tp {                                                                 \
    unsigned short __bits;                                                     \
    _Tp() = default;                                                           \
    _Tp(double);                                                               \
    operator float() const;                                                    \
  };                                                                           \
  struct __align__(4) _Tp##2 { _Tp x, y; };                                    \
  __TT_SMALL_ARITHMETIC(_Tp, )                                                 \
  __TT_SMALL_ARITHMETIC(_Tp##2, 2)                                             \
  bool __heq(_Tp, _Tp), __hne(_Tp, _Tp), __hlt(_Tp, _Tp), __hle(_Tp, _Tp),     \
      __hgt(_Tp, _Tp), __hge(_Tp, _Tp);                                        \
  _Tp __float2##_Name(float), __float2##_Name##_rn(float),                     \
      __float2##_Name##_rz(float), __int2##_Name##_rn(int),                    \
      __ushort_as_##_Name(unsigned short), __low2##_Name(_Tp##2),              \
      __high2##_Name(_Tp##2);                                                  \
  _Tp##2 __float2##_Name##2_rn(float), __floats2##_Name##2_rn(float, float),   \
      __float22##_Name##2_rn(float2), __halves2##_Name##2(_Tp, _Tp),           \
      make_##_Name##2(_Tp, _Tp);                                               \
  float __##_Name##2float(_Tp), __low2float(_Tp##2), __high2float(_Tp##2);     \
  float2 __##_Name##22float2(_Tp##2);                                          \
  unsigned short __##_Name##_as_ushort(_Tp);
