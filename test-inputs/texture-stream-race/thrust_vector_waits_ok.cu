// The constructor of a device_vector waits for its fill.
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

int main() {
    const int n = 1 << 16;
    cudaStream_t a;
    cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
    float* out;
    cudaMalloc(&out, n * sizeof(float));
    thrust::device_vector<float> table(n, 1.0f);
    float* data = thrust::raw_pointer_cast(table.data());
    cudaTextureObject_t tex = linearView(data, n * sizeof(float));
    mirror<<<n / 256, 256, 0, a>>>(out, tex, n);
    return cudaDeviceSynchronize();
}
