// static-only: it needs a graphics image
#include <cuda_runtime.h>

static cudaTextureObject_t arrayView(cudaArray_t a) {
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = a;
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex = 0;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    return tex;
}

__global__ void rows(float* out, cudaTextureObject_t in, int first) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = tex2D<float>(in, threadIdx.x, first + blockIdx.x);
}

void process(cudaGraphicsResource_t image, float* out) {
    cudaArray_t array;
    cudaGraphicsMapResources(1, &image);
    cudaGraphicsSubResourceGetMappedArray(&array, image, 0, 0);
    cudaTextureObject_t tex = arrayView(array);
    rows<<<64, 64>>>(out, tex, 0);
    cudaGraphicsUnmapResources(1, &image);
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(tex);
}
