// Kernels for PtxTest.cpp, which rewrites them; they never run.
#include <cstdio>
#include <mma.h>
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

/// nvcc reads such an argument through a register.
struct Large {
  float Values[48];
};

__device__ __noinline__ float helper(Handle In, int I) {
  return tex1Dfetch<float>(In, I);
}
/// Many instructions that no coordinate depends on.
__device__ __forceinline__ float polished(float Value) {
#pragma unroll
  for (int I = 0; I < 1100; ++I)
    asm("sqrt.approx.ftz.f32 %0, %0;\nex2.approx.ftz.f32 %0, %0;"
        : "+f"(Value));
  return Value;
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

// In doubles, which the hooks don't use.
__global__ void products(Handle In, double *Out, double A, double B) {
  const double Product = A * B;
  Out[threadIdx.x] = A;
  const double Other = Out[64] * B;
  Out[65] = Product - tex1Dfetch<float>(In, 0);
  Out[66] = Other - tex2DLod<float>(In, 0, 0, 1);
  const double Stored = Out[67] * A;
  Out[68] = Stored;
  Out[69] = Stored - B;
}

// The assembler moves the product into the loop, where it can fuse it.
__global__ void hoisted(Handle In, float *Out, int Taps) {
  const float Expected = Gain[0] * Gain[1];
  float Sum = 0;
#pragma unroll 1
  for (int I = 0; I < Taps; ++I) {
    const float Error = Expected - tex1Dfetch<float>(In, I);
    Sum += Error * Error;
  }
  *Out = Sum;
}

__global__ void advect(Handle In, cudaSurfaceObject_t Out, float Gain,
                       int Shift) {
  surf3Dwrite(Gain * tex2DLayered<float>(In, threadIdx.x, 1, 2), Out,
              threadIdx.x * 4, 0, Shift);
}

__global__ void offsets(const float *__restrict__ In, float *__restrict__ Out,
                        int Start, int Count) {
  if (threadIdx.x < Count)
    Out[Start + static_cast<int>(threadIdx.x)] = In[threadIdx.x];
}

__global__ void projected(Handle In, float *Out, Large Given) {
  if (threadIdx.x > Given.Values[0])
    __trap();
  const float Shift = Given.Values[9];
  float X;
  asm("mul.f32 %0, %1, %2;\nadd.f32 %0, %0, %3;"
      : "=&f"(X)
      : "f"(Gain[0]), "f"(float(threadIdx.x)), "f"(Shift));
  Out[threadIdx.x] = polished(tex2D<float>(In, X, 1)) - Shift;
}

__global__ void unrolled(Handle In, float *Out) {
  float Sum = 0;
#pragma unroll
  for (int I = 0; I < 16; ++I) {
    float X = threadIdx.x + I;
#pragma unroll
    for (int Step = 0; Step < 130; ++Step)
      asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(X));
    Sum += tex2D<float>(In, X, 1);
  }
  *Out = Sum;
}

__global__ void warped(Handle In, float *Out) {
  *Out = polished(tex2D<float>(In, *Out, 1));
}

__global__ void gather(const int *__restrict__ In, int *__restrict__ Out) {
  Out[threadIdx.x] = In[In[threadIdx.x]];
}

#if __CUDA_ARCH__ >= 900
__global__ void wide(float *Out, cudaSurfaceObject_t Surface, int Bytes) {
  using namespace nvcuda::wmma;
  fragment<accumulator, 32, 8, 16, float> Tile;
  fill_fragment(Tile, 1);
  store_matrix_sync(Out, Tile, 64, mem_row_major);
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %1;\n"
               "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::"
               "bytes [%1], [%0], 16, [%1];\n"
               "sust.p.1d.b32.trap [%2, {%1}], {%1};" ::"l"(Out),
               "r"(Bytes), "l"(Surface));
}
#endif
}
