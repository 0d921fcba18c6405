#pragma once
#include <cuda_runtime.h>


// Each file that includes this gets a reference of its own.
static texture<float> tableTex;
const int n = 1024;

void bindTable(const float *table);
