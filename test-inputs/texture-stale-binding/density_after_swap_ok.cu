#include <cuda_runtime.h>

#define USE_POS_TEXTURE 1

texture<float4, 1, cudaReadModeElementType> placeTex;

struct Sim {
	float4 *placeRead, *placeWrite;
	float *rho;
	int n;
};

__device__ __forceinline__ float4 placeOf(const float4 *place, int i)
{
#if USE_POS_TEXTURE
	return tex1Dfetch(placeTex, i);
#else
	return place[i];
#endif
}

__global__ void fallDevice(const float4 *place, float4 *next, int n)
{
	const int i = blockIdx.x*blockDim.x + threadIdx.x;
	if (i >= n) return;
	float4 p = placeOf(place, i);
	p.z -= 0.01f;
	next[i] = p;
}

__global__ void densityDevice(const float4 *place, float *rho, int n)
{
	const int i = blockIdx.x*blockDim.x + threadIdx.x;
	if (i + 1 < n) rho[i] = 1/(1 + fabsf(placeOf(place, i + 1).z - placeOf(place, i).z));
}

void fall(Sim &s)
{
	cudaBindTexture(0, placeTex, s.placeRead, s.n*sizeof(float4));
	fallDevice<<<(s.n + 255)/256, 256>>>(s.placeRead, s.placeWrite, s.n);
}

void exchange(float4 *&a, float4 *&b) { float4 *keep = a; a = b; b = keep; }

void density(Sim &s)
{
	cudaBindTexture(0, placeTex, s.placeRead, s.n*sizeof(float4));
	densityDevice<<<(s.n + 255)/256, 256>>>(s.placeRead, s.rho, s.n);
}

int main()
{
	Sim s;
	s.n = 30000;
	cudaMalloc(&s.placeRead, s.n*sizeof(float4));
	cudaMalloc(&s.placeWrite, s.n*sizeof(float4));
	cudaMalloc(&s.rho, s.n*sizeof(float));
	cudaMemset(s.placeRead, 0, s.n*sizeof(float4));
	for (int t = 0; t < 200; t++) {
		fall(s);
		exchange(s.placeRead, s.placeWrite);
		density(s);
	}
	return cudaDeviceSynchronize();
}
