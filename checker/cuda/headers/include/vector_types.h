// The vector types and dim3.
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include "../parts/attributes.h"
#include <stddef.h>

#define __TT_VECTOR_TYPES(_Name, _Tp)                                          \
  typedef struct _Name##1 { _Tp x; }                                           \
  _Name##1;                                                                    \
  typedef struct __align__(2 * sizeof(_Tp)) _Name##2 { _Tp x, y; }             \
  _Name##2;                                                                    \
  typedef struct _Name##3 { _Tp x, y, z; }                                     \
  _Name##3;                                                                    \
  typedef struct __align__(sizeof(_Tp) < 4 ? 4 * sizeof(_Tp) : 16) _Name##4 {  \
    _Tp x, y, z, w;                                                            \
  }                                                                            \
  _Name##4;

#define __TT_EACH_VECTOR(_Do)                                                  \
  _Do(char, signed char) _Do(uchar, unsigned char) _Do(short, short)           \
      _Do(ushort, unsigned short) _Do(int, int) _Do(uint, unsigned)            \
          _Do(long, long) _Do(ulong, unsigned long) _Do(longlong, long long)   \
              _Do(ulonglong, unsigned long long) _Do(float, float)             \
                  _Do(double, double)

__TT_EACH_VECTOR(__TT_VECTOR_TYPES)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr dim3(unsigned __x = 1, unsigned __y = 1, unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}
  constexpr dim3(uint3 __v) : x(__v.x), y(__v.y), z(__v.z) {}
  constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

#endif
