#include <cuda_runtime.h>
#include <cublas_v2.h>

static cudaTextureObject_t arrayView(cudaArray_t a) {
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = a;
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex = 0;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    return tex;
}

__global__ void rows(float* out, cudaTextureObject_t in, int first) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = tex2D<float>(in, threadIdx.x, first + blockIdx.x);
}

int main() {
    const int w = 64;
    float *field, *change, step = 0.1f;
    cudaMalloc(&field, w * w * sizeof(float));
    cudaMalloc(&change, w * w * sizeof(float));
    cudaMemset(field, 0, w * w * sizeof(float));
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, w, w);
    cudaTextureObject_t tex = arrayView(array);
    cublasHandle_t blas;
    cublasCreate(&blas);
    cudaMemcpy2DToArray(array, 0, 0, field, w * 4, w * 4, w, cudaMemcpyDeviceToDevice);
    for (int i = 0; i < 100; i++) {
        rows<<<w, w>>>(change, tex, 0);
        cublasSaxpy(blas, w * w, &step, change, 1, field, 1);
        cudaMemcpy2DToArray(array, 0, 0, field, w * 4, w * 4, w, cudaMemcpyDeviceToDevice);
    }
    return cudaDeviceSynchronize();
}
