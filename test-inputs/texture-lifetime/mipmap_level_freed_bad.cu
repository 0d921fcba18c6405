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

int main() {
    static float host[64 * 64];
    float* out;
    cudaMalloc(&out, sizeof host);
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMipmappedArray_t pyramid;
    cudaMallocMipmappedArray(&pyramid, &format, make_cudaExtent(64, 64, 0), 4);
    cudaArray_t finest;
    cudaGetMipmappedArrayLevel(&finest, pyramid, 0);
    cudaMemcpy2DToArray(finest, 0, 0, host, 256, 256, 64, cudaMemcpyHostToDevice);
    cudaTextureObject_t tex = arrayView(finest);
    cudaFreeMipmappedArray(pyramid);
    rows<<<64, 64>>>(out, tex, 0); // expect: texture-lifetime
    return cudaDeviceSynchronize();
}
