// What half and bfloat16 have in common.
#pragma once

#include <cuda_runtime.h>

#define __TT_SMALL_OPERATOR(_Tp, _Two, _Operator, _Name)                       \
  __TT_YIELDING _Tp operator _Operator(const _Tp &, const _Tp &);              \
  __TT_YIELDING _Tp &operator _Operator## = (_Tp &, const _Tp &);              \
  _Tp __h##_Name##_Two(_Tp, _Tp), __h##_Name##_Two##_rn(_Tp, _Tp),             \
      __h##_Name##_Two##_sat(_Tp, _Tp);

#define __TT_SMALL_ARITHMETIC(_Tp, _Two)                                       \
  __TT_SMALL_OPERATOR(_Tp, _Two, +, add)                                       \
  __TT_SMALL_OPERATOR(_Tp, _Two, -, sub)                                       \
  __TT_SMALL_OPERATOR(_Tp, _Two, *, mul)                                       \
  __TT_YIELDING _Tp operator/(const _Tp &, const _Tp &);                       \
  __TT_YIELDING _Tp &operator/=(_Tp &, const _Tp &);                           \
  __TT_YIELDING _Tp operator-(const _Tp &);                                    \
  __TT_YIELDING _Tp &operator++(_Tp &);                                        \
  __TT_YIELDING _Tp &operator--(_Tp &);                                        \
  __TT_YIELDING _Tp operator++(_Tp &, int);                                    \
  __TT_YIELDING _Tp operator--(_Tp &, int);                                    \
  _Tp __h##_Two##div(_Tp, _Tp), __hfma##_Two(_Tp, _Tp, _Tp),                   \
      __hfma##_Two##_sat(_Tp, _Tp, _Tp), __hfma##_Two##_relu(_Tp, _Tp, _Tp),   \
      __hneg##_Two(_Tp), __habs##_Two(_Tp), __hmin##_Two(_Tp, _Tp),            \
      __hmax##_Two(_Tp, _Tp), __hmin##_Two##_nan(_Tp, _Tp),                    \
      __hmax##_Two##_nan(_Tp, _Tp), h##_Two##sqrt(_Tp), h##_Two##rsqrt(_Tp),   \
      h##_Two##rcp(_Tp), h##_Two##exp(_Tp), h##_Two##exp2(_Tp),                \
      h##_Two##exp10(_Tp), h##_Two##log(_Tp), h##_Two##log2(_Tp),              \
      h##_Two##log10(_Tp), h##_Two##sin(_Tp), h##_Two##cos(_Tp),               \
      h##_Two##tanh(_Tp), h##_Two##ceil(_Tp), h##_Two##floor(_Tp),             \
      h##_Two##rint(_Tp), h##_Two##trunc(_Tp), atomicAdd(_Tp *, _Tp);

#define __TT_SMALL_TEST(_Tp, _Test)                                            \
  bool __h##_Test(_Tp, _Tp), __hb##_Test##2(_Tp##2, _Tp##2);                   \
  _Tp##2 __h##_Test##2(_Tp##2, _Tp##2);                                        \
  unsigned __h##_Test##2_mask(_Tp##2, _Tp##2);
#define __TT_SMALL_COMPARISON(_Tp, _Operator, _Test)                           \
  __TT_YIELDING bool operator _Operator(const _Tp##2 &, const _Tp##2 &);       \
  __TT_SMALL_TEST(_Tp, _Test)                                                  \
  __TT_SMALL_TEST(_Tp, _Test##u)

#define __TT_SMALL_INTEGER(_Tp, _Name, _Word, _Integer)                        \
  _Tp __##_Word##2##_Name##_rn(_Integer), __##_Word##2##_Name##_rz(_Integer),  \
      __##_Word##2##_Name##_rd(_Integer), __##_Word##2##_Name##_ru(_Integer);  \
  _Integer __##_Name##2##_Word##_rn(_Tp), __##_Name##2##_Word##_rz(_Tp),       \
      __##_Name##2##_Word##_rd(_Tp), __##_Name##2##_Word##_ru(_Tp);

#define __TT_SMALL_FLOAT(_Tp, _Name)                                           \
  struct _Tp##_raw {                                                           \
    unsigned short x;                                                          \
  };                                                                           \
  struct __align__(4) _Tp##2_raw { unsigned short x, y; };                     \
  struct _Tp {                                                                 \
    unsigned short __bits;                                                     \
    _Tp() = default;                                                           \
    _Tp(double);                                                               \
    _Tp(const _Tp##_raw &);                                                    \
    operator float() const;                                                    \
    operator _Tp##_raw() const;                                                \
  };                                                                           \
  struct __align__(4) _Tp##2 {                                                 \
    _Tp x, y;                                                                  \
    _Tp##2() = default;                                                        \
    _Tp##2(const _Tp &__x, const _Tp &__y) : x(__x), y(__y) {}                 \
    _Tp##2(const _Tp##2_raw &);                                                \
    operator _Tp##2_raw() const;                                               \
  };                                                                           \
  __TT_SMALL_ARITHMETIC(_Tp, )                                                 \
  __TT_SMALL_ARITHMETIC(_Tp##2, 2)                                             \
  __TT_SMALL_COMPARISON(_Tp, ==, eq)                                           \
  __TT_SMALL_COMPARISON(_Tp, !=, ne)                                           \
  __TT_SMALL_COMPARISON(_Tp, <, lt)                                            \
  __TT_SMALL_COMPARISON(_Tp, <=, le)                                           \
  __TT_SMALL_COMPARISON(_Tp, >, gt)                                            \
  __TT_SMALL_COMPARISON(_Tp, >=, ge)                                           \
  __TT_SMALL_INTEGER(_Tp, _Name, short, short)                                 \
  __TT_SMALL_INTEGER(_Tp, _Name, ushort, unsigned short)                       \
  __TT_SMALL_INTEGER(_Tp, _Name, int, int)                                     \
  __TT_SMALL_INTEGER(_Tp, _Name, uint, unsigned)                               \
  __TT_SMALL_INTEGER(_Tp, _Name, ll, long long)                                \
  __TT_SMALL_INTEGER(_Tp, _Name, ull, unsigned long long)                      \
  bool __hisnan(_Tp);                                                          \
  int __hisinf(_Tp);                                                           \
  _Tp __float2##_Name(float), __float2##_Name##_rn(float),                     \
      __float2##_Name##_rz(float), __float2##_Name##_rd(float),                \
      __float2##_Name##_ru(float), __double2##_Name(double),                   \
      __short_as_##_Name(short), __ushort_as_##_Name(unsigned short),          \
      __low2##_Name(_Tp##2), __high2##_Name(_Tp##2);                           \
  _Tp##2 __float2##_Name##2_rn(float), __floats2##_Name##2_rn(float, float),   \
      __float22##_Name##2_rn(float2), __halves2##_Name##2(_Tp, _Tp),           \
      make_##_Name##2(_Tp, _Tp), __##_Name##2##_Name##2(_Tp),                  \
      __low2##_Name##2(_Tp##2), __high2##_Name##2(_Tp##2),                     \
      __lows2##_Name##2(_Tp##2, _Tp##2), __highs2##_Name##2(_Tp##2, _Tp##2),   \
      __lowhigh2highlow(_Tp##2), __hisnan2(_Tp##2),                            \
      __hcmadd(_Tp##2, _Tp##2, _Tp##2);                                        \
  float __##_Name##2float(_Tp), __low2float(_Tp##2), __high2float(_Tp##2);     \
  float2 __##_Name##22float2(_Tp##2);                                          \
  signed char __##_Name##2char_rz(_Tp);                                        \
  unsigned char __##_Name##2uchar_rz(_Tp);                                     \
  short __##_Name##_as_short(_Tp);                                             \
  unsigned short __##_Name##_as_ushort(_Tp);
