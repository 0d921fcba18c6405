#include <cuda_runtime.h>

texture<float4, 1, cudaReadModeElementType> bead_tex;
texture<float, 1, cudaReadModeElementType> radius_tex;
texture<float2, 1, cudaReadModeElementType> spring_tex;

struct chain { float4 *bead; float *radius; float2 *spring; int n; };

__device__ float rest_length(int a, int b)
	{
	return tex1Dfetch(radius_tex, a) + tex1Dfetch(radius_tex, b);
	}

__global__ void tension_kernel(float *tension, int n)
	{
	int a = blockIdx.x * blockDim.x + threadIdx.x;
	if (a + 1 >= n)
		return;
	float gap = tex1Dfetch(bead_tex, a + 1).x - tex1Dfetch(bead_tex, a).x;
	tension[a] = tex1Dfetch(spring_tex, 0).x * (gap - rest_length(a, a + 1));
	}

cudaError_t compute_tension(float *tension, const chain &c)
	{
	cudaError_t e = cudaBindTexture(0, bead_tex, c.bead, sizeof(float4) * c.n);
	if (e != cudaSuccess)
		return e;
	e = cudaBindTexture(0, spring_tex, c.spring, sizeof(float2));
	if (e != cudaSuccess)
		return e;
	tension_kernel<<<(c.n + 63) / 64, 64>>>(tension, c.n); // expect: texture-lifetime
	return cudaDeviceSynchronize();
	}

#define ZEROED(p, count) (cudaMalloc((void **)&(p), sizeof(*(p)) * (count)), cudaMemset((p), 0, sizeof(*(p)) * (count)))

int main()
	{
	chain c;
	float *tension;
	c.n = 900;
	ZEROED(c.bead, c.n);
	ZEROED(c.radius, c.n);
	ZEROED(c.spring, 1);
	ZEROED(tension, c.n);
	return compute_tension(tension, c);
	}
