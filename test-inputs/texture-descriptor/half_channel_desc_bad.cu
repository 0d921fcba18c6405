#include <cuda_runtime.h>
#include <cuda_fp16.h>

__global__ void load(float* out, cudaTextureObject_t in) { out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x); }

int main() {
    __half* data;
    float* out;
    cudaMalloc(&data, 256 * sizeof(__half));
    cudaMalloc(&out, 256 * sizeof(float));
    cudaMemset(data, 0, 256 * sizeof(__half));
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = data;
    res.res.linear.sizeInBytes = 256 * sizeof(__half);
    res.res.linear.desc = cudaCreateChannelDesc<__half>();
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex = 0;
    cudaCreateTextureObject(&tex, &res, &desc, NULL); // expect: texture-descriptor
    load<<<1, 256>>>(out, tex);
    return cudaDeviceSynchronize();
}
