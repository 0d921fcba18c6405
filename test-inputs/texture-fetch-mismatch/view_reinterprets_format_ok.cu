#include <cuda_runtime.h>

__global__ void load(float* out, cudaTextureObject_t in) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = tex2D<float>(in, threadIdx.x, blockIdx.x);
}

int main() {
    static unsigned bits[64 * 64];
    float* out;
    cudaMalloc(&out, sizeof bits);
    cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 64, 64);
    cudaMemcpy2DToArray(array, 0, 0, bits, 256, 256, 64, cudaMemcpyHostToDevice);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = array;
    cudaTextureDesc desc = {};
    cudaResourceViewDesc view = {};
    view.format = cudaResViewFormatFloat1;
    view.width = view.height = 64;
    cudaTextureObject_t tex;
    cudaCreateTextureObject(&tex, &res, &desc, &view);
    load<<<64, 64>>>(out, tex);
    return cudaDeviceSynchronize();
}
