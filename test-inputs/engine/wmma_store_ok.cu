#include <cuda_runtime.h>
#include <mma.h>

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

__global__ void produce(float* to) {
    nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> tile;
    nvcuda::wmma::fill_fragment(tile, 1.0f);
    nvcuda::wmma::store_matrix_sync(to + blockIdx.x * 256, tile, 16, nvcuda::wmma::mem_row_major);
}

int main() {
    const int n = 1 << 16;
    float *data, *out;
    cudaMalloc(&data, n * sizeof(float));
    cudaMalloc(&out, n * sizeof(float));
    cudaTextureObject_t tex = linearView(data, n * sizeof(float));
    produce<<<n / 256, 32>>>(data);
    mirror<<<n / 256, 256>>>(out, tex, n);
    return cudaDeviceSynchronize();
}
