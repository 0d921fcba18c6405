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

#include "thrust/values.h"
#include "thrust/iterators.h"
#include "thrust/algorithms.h"
#include "thrust/vectors.h"
