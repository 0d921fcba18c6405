// The 32-bit counts are refused, and the narrower ones are promoted to floats.
// static-only: a library, with no main
#include <cuda.h>

enum Depth { Bits8, Bits16, Bits32 };

__global__ void probe(CUtexObject counts, float *out) { out[threadIdx.x] = tex1D<float>(counts, threadIdx.x + 0.5f); }

static CUarray_format formatOf(Depth depth) {
  switch (depth) {
  case Bits8: return CU_AD_FORMAT_UNSIGNED_INT8;
  case Bits16: return CU_AD_FORMAT_UNSIGNED_INT16;
  default: return CU_AD_FORMAT_UNSIGNED_INT32;
  }
}

bool sampleCounts(const void *host, Depth depth, float *out) {
  if (depth != Bits8 && depth != Bits16)
    return false;
  CUDA_ARRAY_DESCRIPTOR shape = {};
  shape.Width = 64;
  shape.NumChannels = 1;
  shape.Format = formatOf(depth);
  CUarray array;
  cuArrayCreate(&array, &shape);
  cuMemcpyHtoA(array, 0, host, 64 << depth);
  CUDA_RESOURCE_DESC resource = {};
  resource.resType = CU_RESOURCE_TYPE_ARRAY;
  resource.res.array.hArray = array;
  CUDA_TEXTURE_DESC sampler = {};
  CUtexObject counts;
  cuTexObjectCreate(&counts, &resource, &sampler, nullptr);
  probe<<<1, 64>>>(counts, out);
  cuCtxSynchronize();
  cuTexObjectDestroy(counts);
  cuArrayDestroy(array);
  return true;
}
