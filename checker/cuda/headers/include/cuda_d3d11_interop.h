// Memory shared with Direct3D, whose own types aren't on this platform.
#pragma once

#include <cuda_runtime_api.h>

__TT_BEGIN_C
cudaError_t cudaGraphicsD3D9RegisterResource(cudaGraphicsResource_t *, void *,
                                             unsigned);
cudaError_t cudaGraphicsD3D10RegisterResource(cudaGraphicsResource_t *, void *,
                                              unsigned);
cudaError_t cudaGraphicsD3D11RegisterResource(cudaGraphicsResource_t *, void *,
                                              unsigned);
__TT_END_C
