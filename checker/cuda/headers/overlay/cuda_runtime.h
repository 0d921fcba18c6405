// A toolkit's C++ API, and whatever its release has removed.
#pragma once

#include <cuda_runtime_api.h>

#include_next <cuda_runtime.h>
