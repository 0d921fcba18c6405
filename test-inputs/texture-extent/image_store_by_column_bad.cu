#include <cuda_runtime.h>

const int side = 32;

template <class T> struct WritableImage
{
    cudaSurfaceObject_t surface;
    __device__ void store(uint2 at, T value) const { surf2Dwrite<T>(value, surface, at.x, at.y, cudaBoundaryModeZero); }
};

struct Bindings { WritableImage<float> target; };
__constant__ Bindings bindings;

__global__ void shade() { bindings.target.store(make_uint2(threadIdx.x, blockIdx.x), float(threadIdx.x)); }

int main()
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, side, side, cudaArraySurfaceLoadStore);
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    where.res.array.array = array;
    Bindings host;
    cudaCreateSurfaceObject(&host.target.surface, &where);
    cudaMemcpyToSymbol(bindings, &host, sizeof host);
    shade<<<side, side>>>(); // expect: texture-extent
    float got[side] = {};
    cudaMemcpy2DFromArray(got, sizeof got, array, 0, 0, sizeof got, 1, cudaMemcpyDeviceToHost);
    cudaDestroySurfaceObject(host.target.surface);
    cudaFreeArray(array);
    return got[side - 1] != side - 1;
}
