#include <algorithm>
#include <cuda_runtime.h>

__global__ void column_power(cudaTextureObject_t a, int first, int rows, int row_step, int batch_step, float* power) {
	float p = 0;
	for( int r=0; r<rows; ++r ) {
		float2 z = tex1Dfetch<float2>(a, first + blockIdx.x*batch_step + r*row_step + threadIdx.x);
		p += z.x*z.x + z.y*z.y;
	}
	power[blockIdx.x*blockDim.x + threadIdx.x] = p;
}

void launch_power(float2* base, int first, int cols, int rows, int batches,
                  int row_step, int batch_step, float* power) {
	size_t span = first + std::max(rows*row_step, batches*batch_step);
	cudaResourceDesc res = {};
	res.resType                = cudaResourceTypeLinear;
	res.res.linear.devPtr      = base;
	res.res.linear.desc        = cudaCreateChannelDesc<float2>();
	res.res.linear.sizeInBytes = span * sizeof(float2);
	cudaTextureDesc opts = {};
	opts.readMode = cudaReadModeElementType;
	cudaTextureObject_t a;
	if( cudaCreateTextureObject(&a, &res, &opts, 0) != cudaSuccess ) { // expect: texture-extent
		return;
	}
	column_power<<<batches, cols>>>(a, first, rows, row_step, batch_step, power);
	cudaStreamSynchronize(0);
	cudaDestroyTextureObject(a);
}

int main() {
	enum { WIDE = 256, ROWS = 32, BATCHES = 4 };
	float2* samples;
	float*  power;
	cudaMalloc(&samples, BATCHES*ROWS*WIDE*sizeof(float2));
	cudaMemset(samples, 0, BATCHES*ROWS*WIDE*sizeof(float2));
	cudaMalloc(&power, BATCHES*128*sizeof(float));
	launch_power(samples, 128, 128, ROWS, BATCHES, WIDE, ROWS*WIDE, power);
	cudaFree(power);
	cudaFree(samples);
	return 0;
}
