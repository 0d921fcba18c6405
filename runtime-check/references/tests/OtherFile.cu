#include "OtherFile.h"

static texture<float> Twin;

#ifdef __CUDACC_RDC__
texture<float> Linked;
#endif

static __global__ void fetch(float *Out) {
  Out[0] = tex1Dfetch(Twin, 0);
  Out[1] = tex1Dfetch(Member<float>::Texture, 0);
}

cudaError_t bindOtherTwin(const float *Memory) {
  return cudaBindTexture(nullptr, Twin, Memory);
}

void fetchInOtherFile(float *Out) { fetch<<<1, 1>>>(Out); }
