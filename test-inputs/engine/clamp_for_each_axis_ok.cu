// static-only: a library, with no main
// Correct: every axis of a texture of run-time rank (2 or 3) is told to clamp.
#include <cuda_runtime.h>
__global__ void look(cudaTextureObject_t t, float* out) { *out = tex2D<float>(t, -3.f, -2.5f); }
void sample(cudaArray_t array, unsigned rank, float* out)
{
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    where.res.array.array = array;
    cudaTextureDesc how = {};
    for (unsigned k = 0; k < rank; ++k)
        how.addressMode[k] = cudaAddressModeClamp;
    cudaTextureObject_t t = 0;
    cudaCreateTextureObject(&t, &where, &how, nullptr);
    look<<<1, 1>>>(t, out);
}
