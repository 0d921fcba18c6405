// What nvcc puts in front of every CUDA file.
#pragma once
#pragma clang system_header

#ifdef __TT_TOOLKIT
// A toolkit supplies the types and the host API. Its device functions rest on
// nvcc's built-ins, so it is read as a host compiler would, and ours follow.
#include <cuda_runtime.h>
#endif

#define __CUDACC__ 1
#define __NVCC__ 1
#ifndef __TT_TOOLKIT
#include "../include/cuda_runtime.h"
#endif
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0

#include "attributes.h"
#include "references.h"
#include "symbols.h"

#include "fetches.h"
#include "intrinsics.h"
#include "libc.h"
#include "math.h"
