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

__global__ void slice(float* out, cudaTextureObject_t in) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = tex3D<float>(in, threadIdx.x, blockIdx.x, 3);
}

int main() {
    const int n = 64;
    static float host[n * n * n];
    float* out;
    cudaMalloc(&out, n * n * sizeof(float));
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMalloc3DArray(&array, &format, make_cudaExtent(n, n, n));
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(host, n * sizeof(float), n, n);
    copy.dstArray = array;
    copy.extent = make_cudaExtent(n * sizeof(float), n, n);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy); // expect: texture-extent
    slice<<<n, n>>>(out, arrayView(array));
    return cudaDeviceSynchronize();
}
