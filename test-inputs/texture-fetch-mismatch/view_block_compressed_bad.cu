#include <cuda_runtime.h>

__global__ void decode(float4* out, cudaTextureObject_t in) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = tex2D<float4>(in, threadIdx.x, blockIdx.x);
}

int main() {
    static uint4 blocks[64 * 64];
    float4* out;
    cudaMalloc(&out, 256 * 256 * sizeof(float4));
    cudaChannelFormatDesc format = cudaCreateChannelDesc<uint4>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 64, 64);
    cudaMemcpy2DToArray(array, 0, 0, blocks, 64 * sizeof(uint4), 64 * sizeof(uint4), 64, cudaMemcpyHostToDevice);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = array;
    cudaTextureDesc desc = {};
    cudaResourceViewDesc view = {};
    view.format = cudaResViewFormatUnsignedBlockCompressed6H;
    view.width = view.height = 256;
    cudaTextureObject_t tex;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    decode<<<256, 256>>>(out, tex); // expect: texture-fetch-mismatch
    return cudaDeviceSynchronize();
}
