#include <cuda_runtime.h>
#include <vector>

const int w = 64, h = 32;

__global__ void halve(cudaTextureObject_t picture, unsigned char* out)
{
    out[blockIdx.x * blockDim.x + threadIdx.x] = tex2D<unsigned char>(picture, 2.f * threadIdx.x, 2.f * blockIdx.x);
}

int main()
{
    std::vector<unsigned char> grey(w * h, 90);
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
    cudaArray* array;
    cudaMallocArray(&array, &format, w, h);
    cudaMemcpy(array, grey.data(), w * h, cudaMemcpyHostToDevice); // expect: texture-array-as-pointer
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    where.res.array.array = array;
    cudaTextureDesc how = {};
    cudaTextureObject_t picture = 0;
    cudaCreateTextureObject(&picture, &where, &how, nullptr);
    unsigned char *out, got = 0;
    cudaMalloc(&out, w * h / 4);
    halve<<<h / 2, w / 2>>>(picture, out);
    cudaMemcpy(&got, out, 1, cudaMemcpyDeviceToHost);
    cudaDestroyTextureObject(picture);
    cudaFreeArray(array);
    return got != 90;
}
