// cublasLtMatmul runs on the stream of its last argument, and the fetch on another.
// nvcc: -lcublasLt
#include <cuda_runtime.h>
#include <cublasLt.h>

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
    float* factor;
    cudaMalloc(&factor, n * sizeof(float));
    ramp<<<n / 256, 256>>>(factor);
    cudaDeviceSynchronize();
    cublasLtHandle_t lt;
    cublasLtMatmulDesc_t product;
    cublasLtMatrixLayout_t square;
    cublasLtCreate(&lt);
    cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatrixLayoutCreate(&square, CUDA_R_32F, 256, 256, 256);
    const float one = 1, zero = 0;
    cublasLtMatmul(lt, product, &one, factor, square, factor, square, &zero, data, square, data, square, NULL, NULL, 0, a);
    mirror<<<n / 256, 256, 0, 0>>>(out, tex, n); // expect: texture-stream-race
    return cudaDeviceSynchronize();
}
