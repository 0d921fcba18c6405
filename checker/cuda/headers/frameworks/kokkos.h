// Kokkos' views and parallel loops, with CUDA as the default space. Every
// <Kokkos_....hpp> leads here.
#pragma once
#pragma clang system_header

#include "common.h"

#define KOKKOS_ENABLE_CUDA
#define KOKKOS_ENABLE_CUDA_LAMBDA
#define KOKKOS_FUNCTION __host__ __device__
#define KOKKOS_INLINE_FUNCTION KOKKOS_FUNCTION inline
#define KOKKOS_FORCEINLINE_FUNCTION KOKKOS_INLINE_FUNCTION
#define KOKKOS_LAMBDA [=] KOKKOS_FUNCTION
#define KOKKOS_CLASS_LAMBDA [ =, *this ] KOKKOS_FUNCTION

#include "kokkos/views.h"
#include "kokkos/subviews.h"
#include "kokkos/teams.h"
#include "kokkos/loops.h"
