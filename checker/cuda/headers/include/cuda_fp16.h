#pragma once
#define __CUDA_FP16_H__ // Programs test for it.

#ifdef __cplusplus
#include "../parts/small_floats.h"

__TT_SMALL_FLOAT(__half, half)
typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#define CUDART_ZERO_FP16 __half(0.0)
#define CUDART_NEG_ZERO_FP16 __half(-0.0)
#define CUDART_ONE_FP16 __half(1.0)
#define CUDART_MAX_NORMAL_FP16 __half(65504.0)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_INF_FP16 __half(__builtin_inf())
#define CUDART_NAN_FP16 __half(__builtin_nan(""))
#endif
