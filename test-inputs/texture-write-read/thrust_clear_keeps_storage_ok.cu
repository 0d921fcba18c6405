// clear keeps the storage, so the texture still views the vector.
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
    float* out;
    cudaMalloc(&out, n * sizeof(float));
    thrust::device_vector<float> table(n, 1.0f);
    cudaTextureObject_t tex = linearView(thrust::raw_pointer_cast(table.data()), n * sizeof(float));
    table.clear();
    table.resize(n);
    ramp<<<n / 256, 256>>>(thrust::raw_pointer_cast(table.data()));
    mirror<<<n / 256, 256>>>(out, tex, n);
    return cudaDeviceSynchronize();
}
