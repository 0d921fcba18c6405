#include "tables.cuh"

void bindTable(const float *table) { cudaBindTexture(0, tableTex, table, n * sizeof(float)); }
