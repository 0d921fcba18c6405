#include <cuda_runtime.h>
#include <vector>

const int side = 32;
typedef float3 Pixel;
texture<float4, 2> colours;

__global__ void green(float* out) { *out = tex2D(colours, 4.5f, 4.5f).y; }

template <class T> cudaArray_t upload(const std::vector<T>& host)
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
    cudaArray_t array = nullptr;
    cudaMallocArray(&array, &format, side, side); // expect: texture-descriptor
    cudaMemcpy2DToArray(array, 0, 0, host.data(), side * sizeof(T), side * sizeof(T), side, cudaMemcpyHostToDevice);
    return array;
}

int main()
{
    Pixel leaf = {};
    leaf.y = 0.75f;
    const cudaArray_t array = upload(std::vector<Pixel>(side * side, leaf));
    cudaBindTextureToArray(colours, array);
    float *out, got = 0;
    cudaMalloc(&out, sizeof(float));
    green<<<1, 1>>>(out);
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    cudaFreeArray(array);
    return got != 0.75f;
}
