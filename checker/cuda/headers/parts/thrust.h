// A small Thrust, written so that its effects are those of plain CUDA: memory
// comes from cudaMalloc, and an algorithm is a launch with a thread per
// element. Every <thrust/...> leads here.
#pragma once

#include <cuda_runtime.h>
#include <initializer_list>
#include <stdlib.h>
#include <type_traits>
#include <utility>

#define THRUST_VERSION 101501
#define THRUST_MAJOR_VERSION 1
#define THRUST_MINOR_VERSION 15
#define THRUST_SUBMINOR_VERSION 1
#define THRUST_NS_QUALIFIER ::thrust
#define THRUST_NAMESPACE_BEGIN namespace thrust {
#define THRUST_NAMESPACE_END }

#include "thrust/values.h"
#include "thrust/complex.h"
#include "thrust/iterators.h"
#include "thrust/algorithms.h"
#include "thrust/policies.h"
#include "thrust/ranges.h"
#include "thrust/vectors.h"
