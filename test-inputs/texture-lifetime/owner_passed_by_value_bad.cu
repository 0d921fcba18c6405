#include <cuda_runtime.h>

template <class T> struct MaskView
{
    cudaTextureObject_t handle;
    __device__ T operator[](int i) const { return tex1Dfetch<T>(handle, i); }
};

template <class T> struct Mask : MaskView<T>
{
    __host__ Mask(T* data, int n)
    {
        cudaResourceDesc where = {};
        where.resType = cudaResourceTypeLinear;
        where.res.linear.devPtr = data;
        where.res.linear.desc = cudaCreateChannelDesc<T>();
        where.res.linear.sizeInBytes = sizeof(T) * n;
        cudaTextureDesc how = {};
        cudaCreateTextureObject(&this->handle, &where, &how, NULL);
    }
    __host__ __device__ ~Mask()
    {
#ifndef __CUDA_ARCH__
        cudaDestroyTextureObject(this->handle); // expect: texture-lifetime
#endif
    }
};

__global__ void countRuns(Mask<unsigned char> edges, int n, int* runs)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x + 1;
    if (i < n && edges[i] && !edges[i - 1])
        atomicAdd(runs, 1);
}

int main()
{
    const int n = 1 << 18;
    unsigned char* data;
    int* runs;
    cudaMalloc(&data, n);
    cudaMalloc(&runs, sizeof(int));
    cudaMemset(data, 1, n);
    cudaMemset(runs, 0, sizeof(int));
    {
        Mask<unsigned char> edges(data, n);
        for (int pass = 0; pass < 2; ++pass)
            countRuns<<<n / 256, 256>>>(edges, n, runs); // expect: texture-lifetime
        cudaDeviceSynchronize();
    }
    cudaFree(data);
    cudaFree(runs);
    return 0;
}
