// Complex numbers.
#pragma once
#define CU_COMPLEX_H_ // Programs test for it.

#include <cuda_runtime.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

__TT_MAKE(cuComplex, (float __re, float __im), __re, __im)
__TT_MAKE(cuFloatComplex, (float __re, float __im), __re, __im)
__TT_MAKE(cuDoubleComplex, (double __re, double __im), __re, __im)

#define __TT_COMPLEX(_Complex, _Real, _Suffix)                                 \
  _Real cuCreal##_Suffix(_Complex), cuCimag##_Suffix(_Complex),                \
      cuCabs##_Suffix(_Complex);                                               \
  _Complex cuConj##_Suffix(_Complex), cuCadd##_Suffix(_Complex, _Complex),     \
      cuCsub##_Suffix(_Complex, _Complex),                                     \
      cuCmul##_Suffix(_Complex, _Complex),                                     \
      cuCdiv##_Suffix(_Complex, _Complex),                                     \
      cuCfma##_Suffix(_Complex, _Complex, _Complex);
__TT_COMPLEX(cuFloatComplex, float, f)
__TT_COMPLEX(cuDoubleComplex, double, )

cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex);
