// Profiler ranges.
#pragma once

#include "../parts/attributes.h"

__TT_BEGIN_C
int nvtxRangePushA(const char *), nvtxRangePop(void);
void nvtxMarkA(const char *);
__TT_END_C
#define nvtxRangePush nvtxRangePushA
#define nvtxMark nvtxMarkA
