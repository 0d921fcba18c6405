#pragma once
#define __CUDA_FP16_H__ // Programs test for it.

#ifdef __cplusplus
#include "../parts/small_floats.h"

__TT_SMALL_FLOAT(__half, half)
typedef __half half;
typedef __half2 half2;
#endif
