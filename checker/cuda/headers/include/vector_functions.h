// make_float4 and its family.
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include "vector_types.h"

#define __TT_MAKE(_Vector, _Parameters, ...)                                   \
  static __inline__ _Vector make_##_Vector _Parameters {                       \
    _Vector __v = {__VA_ARGS__};                                               \
    return __v;                                                                \
  }
#define __TT_MAKERS(_Name, _Tp)                                                \
  __TT_MAKE(_Name##1, (_Tp __x), __x)                                          \
  __TT_MAKE(_Name##2, (_Tp __x, _Tp __y), __x, __y)                            \
  __TT_MAKE(_Name##3, (_Tp __x, _Tp __y, _Tp __z), __x, __y, __z)              \
  __TT_MAKE(_Name##4, (_Tp __x, _Tp __y, _Tp __z, _Tp __w), __x, __y, __z, __w)

__TT_EACH_VECTOR(__TT_MAKERS)

#endif
