#include "table.cuh"

static __global__ void peek(int *out) { *out = tex1Dfetch<int>(lineObject, 0); }
void peekElsewhere(int *out) { peek<<<1, 1, 0, Table::line.send(&lineObject)>>>(out); }
