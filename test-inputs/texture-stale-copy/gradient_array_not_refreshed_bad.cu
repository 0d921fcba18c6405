#include <cuda_runtime.h>

class Layer
{
public:
	float*		_linear;
	cudaArray_t	_tiled;
	cudaTextureObject_t _tex;
	int		_w, _h;

	void Create(int w, int h)
	{
		_w = w; _h = h;
		cudaMalloc(&_linear, w * h * sizeof(float));
		cudaMemset(_linear, 0, w * h * sizeof(float));
		cudaChannelFormatDesc fmt = cudaCreateChannelDesc<float>();
		cudaMallocArray(&_tiled, &fmt, w, h);
		Publish();
		cudaResourceDesc res = {};
		res.resType = cudaResourceTypeArray;
		res.res.array.array = _tiled;
		cudaTextureDesc opt = {};
		opt.addressMode[0] = opt.addressMode[1] = cudaAddressModeClamp;
		cudaCreateTextureObject(&_tex, &res, &opt, NULL);
	}
	void Publish()
	{
		cudaMemcpy2DToArray(_tiled, 0, 0, _linear, _w * sizeof(float), _w * sizeof(float), _h, cudaMemcpyDeviceToDevice);
	}
};

void __global__ Gradient_Kernel(float* grad, int w, float scale)
{
	grad[blockIdx.x * w + threadIdx.x] = scale * __sinf(threadIdx.x + blockIdx.x);
}

void __global__ Direction_Kernel(cudaTextureObject_t grad, float* angle)
{
	float x = 4.0f * threadIdx.x;
	angle[threadIdx.x] = atan2f(tex2D<float>(grad, x, x + 1), tex2D<float>(grad, x + 1, x));
}

int main()
{
	Layer layers[3];
	float* angle;
	cudaMalloc(&angle, 32 * sizeof(float));
	for(int i = 0; i < 3; i++) layers[i].Create(128, 128);
	for(int i = 0; i < 3; i++) Gradient_Kernel<<<128, 128>>>(layers[i]._linear, 128, i + 1.0f);
	for(Layer* layer = layers; layer != layers + 3; layer++)
	{
		Direction_Kernel<<<1, 32>>>(layer->_tex, angle); // expect: texture-stale-copy
	}
	return cudaDeviceSynchronize();
}
