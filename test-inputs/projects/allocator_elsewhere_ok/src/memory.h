#pragma once
#include <cuda_runtime.h>


enum class Place { Host, Device };
float *allocateZeros(size_t count, Place place);
