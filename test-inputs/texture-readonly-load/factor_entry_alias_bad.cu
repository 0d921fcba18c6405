// static-only: nvcc 13 happens to use plain loads here
#include <cuda_runtime.h>
#include <utility>

template <typename T, typename I>
__device__ void refine_entry(I k, I nnz, const I* __restrict__ partner, const T* __restrict__ factor, T* __restrict__ entry)
{
    T dot = static_cast<T>(0);
    for(I j = 0; j < 4; ++j)
    {
        dot += factor[partner[(4 * k + j) % nnz]];
    }
    *entry = factor[k] - dot / 8;
}

template <unsigned int BLOCK, typename T, typename I>
__launch_bounds__(BLOCK) __global__ void sweep_kernel(I nnz, const I* partner, T* factor)
{
    const I k = BLOCK * blockIdx.x + threadIdx.x;
    if(k < nnz)
    {
        refine_entry(k, nnz, partner, factor, factor + k);
    }
}

int main()
{
    const int nnz = 50000;
    int*      partner;
    double*   factor;
    cudaMalloc(&partner, sizeof(int) * nnz);
    cudaMalloc(&factor, sizeof(double) * nnz);
    cudaMemset(partner, 0, sizeof(int) * nnz);
    cudaMemset(factor, 0, sizeof(double) * nnz);
    for(int iter = 0; iter < 10; ++iter)
    {
        sweep_kernel<256><<<(nnz - 1) / 256 + 1, 256>>>(nnz, partner, factor); // expect: texture-readonly-load
    }
    return cudaDeviceSynchronize();
}
