#pragma once

#ifdef __cplusplus
#include "../parts/small_floats.h"

__TT_SMALL_FLOAT(__nv_bfloat16, bfloat16)
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif
