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

__global__ void sample(float* out, cudaTextureObject_t in) {
    bool resident;
    out[threadIdx.x] = tex2DLod<float>(in, threadIdx.x, 0, 0.0f, &resident);
}

int main() {
    static float host[64 * 64];
    float* out;
    cudaMalloc(&out, sizeof host);
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 64, 64);
    cudaMemcpy2DToArray(array, 0, 0, host, 256, 256, 64, cudaMemcpyHostToDevice);
    cudaTextureObject_t tex = arrayView(array);
    cudaFreeArray(array);
    sample<<<1, 64>>>(out, tex); // expect: texture-lifetime
    return cudaDeviceSynchronize();
}
