// Kernels for MachineCodeTest.cpp, which reads their cubins; they never run.
#include <texture_references.h>

texture<float> Named;
using Handle = cudaTextureObject_t;
__constant__ Handle Stored;

__device__ __noinline__ float fetching(Handle In) {
  return tex1Dfetch<float>(In, 1);
}
__device__ __noinline__ float plain(Handle In) { return In; }
__device__ float (*Table[])(Handle) = {fetching, plain};

extern "C" {

__global__ void none(Handle In, float *Out) {
  Out[0] = __ldg(Out + 1) + atomicAdd(Out + 2, plain(In));
}

__global__ void everyKind(float *Out, Handle A, Handle B, Handle Read,
                          Handle Written, float X) {
  const float Sum = tex1Dfetch<float>(A, threadIdx.x) +
                    tex3D<float>(B, X, X, X) + tex2Dgather<float4>(B, X, X).y +
                    tex2DGrad<float>(B, X, X, {X, 0}, {0, X}) +
                    surf2Dread<float>(Read, 0, 0);
  surf2Dwrite(Sum, Written, 0, 0);
}

__global__ void flagged(Handle A, Handle B, float *Out, bool Flag) {
  *Out = Flag ? tex1Dfetch<float>(A, 0) : tex1Dfetch<float>(B, 0);
}

__global__ void loaded(const Handle *All, float *Out) {
  *Out = tex1Dfetch<float>(All[threadIdx.x], 0);
}

__global__ void stored(float *Out) { *Out = tex1Dfetch<float>(Stored, 0); }
__global__ void reference(float *Out) { *Out = tex1Dfetch(Named, 0); }
__global__ void direct(Handle In, float *Out) { *Out = fetching(In); }
__global__ void indirect(Handle In, float *Out, int I) { *Out = Table[I](In); }
}
