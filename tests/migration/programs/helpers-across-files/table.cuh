// Each file that includes this has a reference of its own.
#pragma once

texture<int> table;

static __device__ int entry(int at) { return tex1Dfetch(table, at); }
