#include <cuda_runtime.h>
#include <stdlib.h>

static cudaTextureObject_t linearView(float* p, size_t bytes) {
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = p;
    res.res.linear.sizeInBytes = bytes;
    res.res.linear.desc = cudaCreateChannelDesc<float>();
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex = 0;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    return tex;
}

__global__ void mirror(float* out, cudaTextureObject_t in, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
    const int n = 1 << 16;
    float *host = (float*)aligned_alloc(4096, n * sizeof(float)), *mapped, *out;
    for (int i = 0; i < n; i++) host[i] = i;
    cudaMalloc(&out, n * sizeof(float));
    cudaHostRegister(host, n * sizeof(float), cudaHostRegisterMapped);
    cudaHostGetDevicePointer(&mapped, host, 0);
    cudaTextureObject_t tex = linearView(mapped, n * sizeof(float));
    mirror<<<n / 256, 256>>>(out, tex, n);
    return cudaDeviceSynchronize();
}
