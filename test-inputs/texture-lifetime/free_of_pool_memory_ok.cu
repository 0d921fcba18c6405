// The stream is waited for before cudaFree.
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

__global__ void mirror(float* out, cudaTextureObject_t in, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

__global__ void ramp(float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = i;
}

int main() {
    const int n = 1 << 16;
    cudaStream_t a;
    cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
    float *data, *out;
    cudaMalloc(&out, n * sizeof(float));
    cudaMallocAsync(&data, n * sizeof(float), a);
    ramp<<<n / 256, 256, 0, a>>>(data);
    cudaTextureObject_t tex = linearView(data, n * sizeof(float));
    mirror<<<n / 256, 256, 0, a>>>(out, tex, n);
    cudaStreamSynchronize(a);
    cudaFree(data);
    return cudaDeviceSynchronize();
}
