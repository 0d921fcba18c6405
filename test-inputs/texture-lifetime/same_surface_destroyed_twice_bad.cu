// Link with -lcuda.
#include <cuda.h>
#include <cuda_runtime.h>

__global__ void shrink(cudaSurfaceObject_t from, cudaSurfaceObject_t to)
{
    surf2Dwrite(surf2Dread<uchar4>(from, threadIdx.x * 8, blockIdx.x * 2), to, threadIdx.x * 4, blockIdx.x);
}

CUsurfObject surfaceOn(CUarray array)
{
    CUDA_RESOURCE_DESC where = {};
    where.resType = CU_RESOURCE_TYPE_ARRAY;
    where.res.array.hArray = array;
    CUsurfObject surface = 0;
    cuSurfObjectCreate(&surface, &where);
    return surface;
}

CUresult halveFrame(CUarray big, CUarray small, int side)
{
    const CUsurfObject from = surfaceOn(big), to = surfaceOn(small);
    shrink<<<side, side>>>(from, to);
    cudaDeviceSynchronize();
    const CUresult first = cuSurfObjectDestroy(to);
    return first != CUDA_SUCCESS ? first : cuSurfObjectDestroy(to); // expect: texture-lifetime
}

int main()
{
    static uchar4 frame[64 * 64];
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
    cudaArray_t big, small;
    cudaMallocArray(&big, &format, 64, 64, cudaArraySurfaceLoadStore);
    cudaMallocArray(&small, &format, 32, 32, cudaArraySurfaceLoadStore);
    cudaMemcpy2DToArray(big, 0, 0, frame, 256, 256, 64, cudaMemcpyHostToDevice);
    const CUresult status = halveFrame((CUarray)big, (CUarray)small, 32);
    cudaFreeArray(big);
    cudaFreeArray(small);
    return status != CUDA_SUCCESS;
}
