// PyTorch's tensors. Every <ATen/...>, <c10/...> and <torch/...> leads here.
#pragma once
#pragma clang system_header

#include "common.h"

#include <cuda.h>
#include <optional>

namespace c10 {
namespace __tt = ::__tt_framework;
namespace cuda {}
} // namespace c10
namespace at {
using namespace c10;
namespace cuda {
using namespace c10::cuda;
} // namespace cuda
} // namespace at
namespace torch {
using namespace at;
} // namespace torch

#include "torch/values.h"
#include "torch/streams.h"
#include "torch/operators.h"
#include "torch/tensor.h"
#include "torch/functions.h"
#include "torch/backward.h"
#include "torch/macros.h"
