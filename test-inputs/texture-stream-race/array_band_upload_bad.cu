#include <cuda_runtime.h>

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
    const int w = 256, h = 128;
    float *host, *out;
    cudaMallocHost(&host, w * h * sizeof(float));
    cudaMalloc(&out, w * h * sizeof(float));
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, w, h);
    cudaMemcpy2DToArray(array, 0, 0, host, w * 4, w * 4, h, cudaMemcpyHostToDevice);
    cudaTextureObject_t tex = arrayView(array);
    cudaStream_t a, b;
    cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&b, cudaStreamNonBlocking);
    cudaMemcpy2DToArrayAsync(array, 0, 0, host, w * 4, w * 4, h / 2, cudaMemcpyHostToDevice, a);
    rows<<<h / 2, w, 0, b>>>(out, tex, 0); // expect: texture-stream-race
    return cudaDeviceSynchronize();
}
