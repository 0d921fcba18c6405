// Kernels for PtxTest.cpp, which rewrites them; they never run.
#include <cstdio>
#include <texture_references.h>

using Handle = cudaTextureObject_t;
texture<float> Even, Odd;
__device__ int Counter;
__constant__ float Gain[4];

struct Arguments {
  int Count;
  Handle In;
  float *Out;
};

__device__ __noinline__ float helper(Handle In, int I) {
  return tex1Dfetch<float>(In, I);
}
__device__ float (*Chosen)(Handle, int) = helper;

extern "C" {

__global__ void stencil(char Unused, Arguments A) {
  __shared__ float Tile[64];
  Tile[threadIdx.x] = tex2D<unsigned char>(A.In, threadIdx.x, -1);
  __syncthreads();
  if (threadIdx.x < A.Count)
    A.Out[threadIdx.x] = Tile[threadIdx.x ^ 1] * Gain[1];
}

__global__ void indirect(float **Rows, const float *In) {
  Rows[0][1] = __ldg(In);
}

__global__ void references(float *Out, bool Flag) {
  *Out = Flag ? tex1Dfetch(Even, 0) : tex1Dfetch(Odd, 1);
}

__global__ void shapes(Handle In, cudaSurfaceObject_t Surface, float *Out,
                       int I) {
  float Sum = helper(In, I) + tex1D<float>(In, 1) +
              tex3DLod<float>(In, 1, 2, 3, 4) + tex1DLayered<float>(In, 1, I) +
              tex2DLayered<float>(In, 1, 2, I) +
              tex2Dgather<float4>(In, 1, 2).x + texCubemap<float>(In, 1, 2, 3) +
              texCubemapLayered<float>(In, 1, 2, 3, I) +
              tex2DGrad<float>(In, 1, 2, {1, 0}, {0, 1}) +
              surf2DLayeredread<float>(Surface, 4, 2, I);
  surf1Dwrite('a', Surface, I, cudaBoundaryModeZero);
  surf3Dwrite(make_float4(Sum, 1, 2, 3), Surface, 16, I, 3);
  Out[-1] = Sum;
  printf("%d\n", atomicAdd(&Counter, 1));
}

__global__ void pointer(Handle In, float *Out) { *Out = Chosen(In, 0); }
}
