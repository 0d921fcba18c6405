// allow: texture-lifetime
#include <cuda_runtime.h>

texture<float, 2, cudaReadModeElementType> heightRef;

float* dHeights = 0;
float* dSlopes = 0;
size_t heightPitch;
unsigned int mapWidth = 512, mapHeight = 384;

__global__ void slopeKernel(float* slopes, unsigned int w)
{
	unsigned int x = blockIdx.x * blockDim.x + threadIdx.x;
	unsigned int y = blockIdx.y * blockDim.y + threadIdx.y;
	slopes[y * w + x] = tex2D(heightRef, x + 1.0f, y) - tex2D(heightRef, x - 1.0f, y);
}

void prepareHeights()
{
	cudaMallocPitch((void**)dHeights, &heightPitch, mapWidth * sizeof(float), mapHeight); // expect: texture-allocation-target
	cudaMemset2D(dHeights, heightPitch, 0, mapWidth * sizeof(float), mapHeight);
	cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
	cudaBindTexture2D(0, &heightRef, dHeights, &format, mapWidth, mapHeight, heightPitch);
}

void computeSlopes()
{
	cudaMalloc((void**)&dSlopes, mapWidth * mapHeight * sizeof(float));
	slopeKernel<<<dim3(mapWidth / 8, mapHeight / 8), dim3(8, 8)>>>(dSlopes, mapWidth);
	cudaDeviceSynchronize();
}

void tidyUp()
{
	cudaUnbindTexture(heightRef);
	if (dHeights != 0) cudaFree(dHeights);
	if (dSlopes != 0) cudaFree(dSlopes);
}

int main()
{
	prepareHeights();
	computeSlopes();
	tidyUp();
}
