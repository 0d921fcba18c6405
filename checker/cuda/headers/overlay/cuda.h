// A toolkit's driver API, without the names that a per-thread stream gives it.
#pragma once

#pragma push_macro("CUDA_API_PER_THREAD_DEFAULT_STREAM")
#undef CUDA_API_PER_THREAD_DEFAULT_STREAM
#include_next <cuda.h>
#pragma pop_macro("CUDA_API_PER_THREAD_DEFAULT_STREAM")
