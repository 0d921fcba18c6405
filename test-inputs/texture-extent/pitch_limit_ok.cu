#include <cuda_runtime.h>

__global__ void k(float* out, cudaTextureObject_t in) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 0); }
int main() {
    const size_t pitch = 1 << 20, h = 4;
    float *image, *out;
    cudaMalloc(&image, pitch * h);
    cudaMalloc(&out, 1024);
    cudaMemset(image, 0, pitch * h);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypePitch2D;
    res.res.pitch2D.devPtr = image;
    res.res.pitch2D.desc = cudaCreateChannelDesc<float>();
    res.res.pitch2D.width = 256;
    res.res.pitch2D.height = h;
    res.res.pitch2D.pitchInBytes = pitch;
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    k<<<1, 256>>>(out, tex);
    return cudaDeviceSynchronize();
}
