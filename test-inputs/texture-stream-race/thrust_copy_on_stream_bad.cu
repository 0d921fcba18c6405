// par_nosync leaves the copy queued on one stream, and the fetch is on another.
#include <cuda_runtime.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>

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
    float *data, *out;
    cudaMalloc(&data, n * sizeof(float));
    cudaMalloc(&out, n * sizeof(float));
    cudaTextureObject_t tex = linearView(data, n * sizeof(float));
    cudaStream_t a, b;
    cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&b, cudaStreamNonBlocking);
    float* source;
    cudaMalloc(&source, n * sizeof(float));
    ramp<<<n / 256, 256>>>(source);
    cudaDeviceSynchronize();
    thrust::device_ptr<float> from(source), to(data);
    thrust::copy(thrust::cuda::par_nosync.on(a), from, from + n, to);
    mirror<<<n / 256, 256, 0, 0>>>(out, tex, n); // expect: texture-stream-race
    return cudaDeviceSynchronize();
}
