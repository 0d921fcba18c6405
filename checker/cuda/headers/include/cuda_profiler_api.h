#pragma once

#include <cuda_runtime_api.h>

__TT_BEGIN_C
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);
__TT_END_C
