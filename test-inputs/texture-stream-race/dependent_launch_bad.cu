// Programmatic serialization lets the second kernel start before the first has written.
// nvcc: -arch=sm_{arch}
// least-arch: 90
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

__global__ void produce(float* out) {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;");
#endif
    out[blockIdx.x * blockDim.x + threadIdx.x] = threadIdx.x;
}

int main() {
    const int n = 1 << 16;
    float *data, *out;
    cudaMalloc(&data, n * sizeof(float));
    cudaMalloc(&out, n * sizeof(float));
    cudaTextureObject_t tex = linearView(data, n * sizeof(float));
    cudaStream_t a;
    cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
    produce<<<n / 256, 256, 0, a>>>(data);
    cudaLaunchAttribute early = {};
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    early.val.programmaticStreamSerializationAllowed = 1;
    cudaLaunchConfig_t config = {};
    config.gridDim = n / 256;
    config.blockDim = 256;
    config.stream = a;
    config.attrs = &early;
    config.numAttrs = 1;
    cudaLaunchKernelEx(&config, mirror, out, tex, n); // expect: texture-stream-race
    return cudaDeviceSynchronize();
}
