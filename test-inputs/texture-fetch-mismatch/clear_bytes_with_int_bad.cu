#include <cuda_runtime.h>

const int n = 8;
enum Kind { Byte, Real };

__global__ void wipe(cudaSurfaceObject_t volume, int cellBytes)
{
    surf3Dwrite(0, volume, threadIdx.x * cellBytes, threadIdx.y, threadIdx.z);
}

int bytesOf(Kind kind) { return kind == Byte ? 1 : 4; }

cudaError_t newChannel(Kind kind)
{
    const cudaChannelFormatDesc format = kind == Byte ? cudaCreateChannelDesc<unsigned char>() : cudaCreateChannelDesc<float>();
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    cudaMalloc3DArray(&where.res.array.array, &format, make_cudaExtent(n, n, n), cudaArraySurfaceLoadStore);
    cudaSurfaceObject_t volume = 0;
    cudaCreateSurfaceObject(&volume, &where);
    wipe<<<1, dim3(n, n, n)>>>(volume, bytesOf(kind)); // expect: texture-fetch-mismatch
    const cudaError_t status = cudaDeviceSynchronize();
    cudaDestroySurfaceObject(volume);
    cudaFreeArray(where.res.array.array);
    return status;
}

int main() { return newChannel(Byte) != cudaSuccess; }
