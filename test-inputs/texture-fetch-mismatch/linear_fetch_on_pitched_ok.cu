#include <cuda_runtime.h>

__global__ void k(float* out, cudaTextureObject_t in) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 1); }

int main() {
    float *image, *out;
    size_t pitch;
    cudaMallocPitch(&image, &pitch, 256 * sizeof(float), 16);
    cudaMalloc(&out, 256 * sizeof(float));
    cudaMemset(image, 0, pitch * 16);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypePitch2D;
    res.res.pitch2D.devPtr = image;
    res.res.pitch2D.desc = cudaCreateChannelDesc<float>();
    res.res.pitch2D.width = 256;
    res.res.pitch2D.height = 16;
    res.res.pitch2D.pitchInBytes = pitch;
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    k<<<1, 256>>>(out, tex);
    return cudaDeviceSynchronize();
}
