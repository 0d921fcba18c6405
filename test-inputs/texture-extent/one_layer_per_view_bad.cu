#include <cuda_runtime.h>
#include <vector>

struct Detector { int u, v; };
texture<float, cudaTextureType2DLayered> views;

__global__ void gatherViews(int count, float* total)
{
    for (int k = 0; k < count; ++k)
        *total += tex2DLayered(views, 0.5f, 0.5f, k);
}

float backProject(float* host, Detector size, int count)
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    const cudaExtent extent = make_cudaExtent(size.u, size.v, count);
    cudaArray_t stack = nullptr;
    cudaMalloc3DArray(&stack, &format, extent, cudaArrayLayered); // expect: texture-extent
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(host, size.u * sizeof(float), size.u, size.v);
    copy.dstArray = stack;
    copy.extent = extent;
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
    cudaBindTextureToArray(views, stack, format);
    float *total, got = 0;
    cudaMalloc(&total, sizeof(float));
    cudaMemset(total, 0, sizeof(float));
    gatherViews<<<1, 1>>>(count, total);
    cudaMemcpy(&got, total, sizeof got, cudaMemcpyDeviceToHost);
    cudaFreeArray(stack);
    return got;
}

int main()
{
    const int count = 3600;
    std::vector<float> ones(8 * 8 * count, 1.f);
    return backProject(ones.data(), {8, 8}, count) != count;
}
