// Arithmetic on CUDA's vector types, for a program whose own is in a header
// that is missing. All are templates, so that a program's own overloads win.
#pragma once
#pragma clang system_header

#include <vector_functions.h>

#define __TT_LANES2(_Do, ...) _Do(x, __VA_ARGS__), _Do(y, __VA_ARGS__)
#define __TT_LANES3(_Do, ...) __TT_LANES2(_Do, __VA_ARGS__), _Do(z, __VA_ARGS__)
#define __TT_LANES4(_Do, ...) __TT_LANES3(_Do, __VA_ARGS__), _Do(w, __VA_ARGS__)

// One lane of a result.
#define __TT_OF_BOTH(_Lane, _Op) __a._Lane _Op __b._Lane
#define __TT_OF_LEFT(_Lane, _Op) __a._Lane _Op __b
#define __TT_OF_RIGHT(_Lane, _Op) __a _Op __b._Lane
#define __TT_OF_ONE(_Lane, _Op) _Op __a._Lane
#define __TT_PICKED(_Lane, _Op) __a._Lane _Op __b._Lane ? __a._Lane : __b._Lane
#define __TT_REPEATED(_Lane, _Op) __a
#define __TT_TAKEN(_Lane, _Op) __tt_lane_##_Lane(__a, __b, 0)

// A lane that a shorter vector lacks takes the filler.
#define __TT_LANE(_Lane)                                                       \
  template <class _Vp, class _Sp>                                              \
  auto __tt_lane_##_Lane(const _Vp &__v, _Sp, int) -> decltype(+__v._Lane) {   \
    return __v._Lane;                                                          \
  }                                                                            \
  template <class _Vp, class _Sp>                                              \
  _Sp __tt_lane_##_Lane(const _Vp &, _Sp __filler, long) {                     \
    return __filler;                                                           \
  }
__TT_LANE(x)
__TT_LANE(y)
__TT_LANE(z)
__TT_LANE(w)

#define __TT_BY_LANE(_Vp, _Lanes, _Head, _Each, _Op)                           \
  template <int = 0> _Vp _Head { return {_Lanes(_Each, _Op)}; }

#define __TT_OPERATOR(_Vp, _Sp, _Lanes, _Op)                                   \
  __TT_BY_LANE(_Vp, _Lanes, operator _Op(_Vp __a, _Vp __b), __TT_OF_BOTH, _Op) \
  __TT_BY_LANE(_Vp, _Lanes, operator _Op(_Vp __a, _Sp __b), __TT_OF_LEFT, _Op) \
  __TT_BY_LANE(_Vp, _Lanes, operator _Op(_Sp __a, _Vp __b), __TT_OF_RIGHT,     \
               _Op)                                                            \
  template <int = 0> _Vp &operator _Op## = (_Vp & __a, _Vp __b) {              \
    return __a = {_Lanes(__TT_OF_BOTH, _Op)};                                  \
  }                                                                            \
  template <int = 0> _Vp &operator _Op## = (_Vp & __a, _Sp __b) {              \
    return __a = {_Lanes(__TT_OF_LEFT, _Op)};                                  \
  }

#define __TT_VECTOR(_Vp, _Sp, _Lanes)                                          \
  __TT_OPERATOR(_Vp, _Sp, _Lanes, +)                                           \
  __TT_OPERATOR(_Vp, _Sp, _Lanes, -)                                           \
  __TT_OPERATOR(_Vp, _Sp, _Lanes, *)                                           \
  __TT_OPERATOR(_Vp, _Sp, _Lanes, /)                                           \
  __TT_BY_LANE(_Vp, _Lanes, operator-(_Vp __a), __TT_OF_ONE, -)                \
  __TT_BY_LANE(_Vp, _Lanes, (min)(_Vp __a, _Vp __b), __TT_PICKED, <)           \
  __TT_BY_LANE(_Vp, _Lanes, (max)(_Vp __a, _Vp __b), __TT_PICKED, >)           \
  __TT_BY_LANE(_Vp, _Lanes, make_##_Vp(_Sp __a), __TT_REPEATED, )              \
  template <class _Up, class = decltype(_Up::y)>                               \
  _Vp make_##_Vp(_Up __a, _Sp __b = 0) {                                       \
    return {_Lanes(__TT_TAKEN, )};                                             \
  }                                                                            \
  template <int = 0> _Vp abs(_Vp);

#define __TT_VECTORS(_Name, _Sp)                                               \
  __TT_VECTOR(_Name##2, _Sp, __TT_LANES2)                                      \
  __TT_VECTOR(_Name##3, _Sp, __TT_LANES3)                                      \
  __TT_VECTOR(_Name##4, _Sp, __TT_LANES4)
__TT_VECTORS(uchar, unsigned char)
__TT_VECTORS(int, int)
__TT_VECTORS(uint, unsigned)
__TT_VECTORS(float, float)
__TT_VECTORS(double, double)

#define __TT_REAL_FUNCTIONS(_Vp)                                               \
  template <int = 0> _Vp fminf(_Vp, _Vp);                                      \
  template <int = 0> _Vp fmaxf(_Vp, _Vp);                                      \
  template <int = 0> _Vp fmodf(_Vp, _Vp);                                      \
  template <int = 0> _Vp floorf(_Vp);                                          \
  template <int = 0> _Vp floor(_Vp);                                           \
  template <int = 0> _Vp fabsf(_Vp);                                           \
  template <int = 0> _Vp fabs(_Vp);
__TT_REAL_FUNCTIONS(float2)
__TT_REAL_FUNCTIONS(float3)
__TT_REAL_FUNCTIONS(float4)
