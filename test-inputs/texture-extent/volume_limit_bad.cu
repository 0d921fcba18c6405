#include <cuda_runtime.h>

int main() {
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMalloc3DArray(&array, &format, make_cudaExtent(20000, 4, 4)); // expect: texture-extent
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = array;
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex;
    return cudaCreateTextureObject(&tex, &res, &desc, NULL);
}
