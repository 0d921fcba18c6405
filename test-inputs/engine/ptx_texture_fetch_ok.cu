#include <cuda_runtime.h>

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

__device__ float fetch(cudaTextureObject_t t, int i) {
    float x, y, z, w;
    asm("tex.1d.v4.f32.s32 {%0, %1, %2, %3}, [%4, {%5}];" : "=f"(x), "=f"(y), "=f"(z), "=f"(w) : "l"(t), "r"(i));
    return x;
}

__global__ void mirror(float* out, cudaTextureObject_t in, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = fetch(in, n - 1 - i);
}

int main() {
    const int n = 1 << 16;
    float *data, *out;
    cudaMalloc(&data, n * sizeof(float));
    cudaMalloc(&out, n * sizeof(float));
    cudaTextureObject_t tex = linearView(data, n * sizeof(float));
    cudaMemset(data, 0, n * sizeof(float));
    mirror<<<n / 256, 256>>>(out, tex, n);
    return cudaDeviceSynchronize();
}
