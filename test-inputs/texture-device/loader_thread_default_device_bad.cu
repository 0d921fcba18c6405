// Needs two GPUs; exits with 77 otherwise.
#include <cuda_runtime.h>
#include <thread>
#include <vector>

const int n = 64, chosenDevice = 1;
struct Material { cudaArray_t array; cudaTextureObject_t albedo; };

void load(Material* material)
{
    std::vector<float> host(n * n, 0.25f);
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMallocArray(&material->array, &format, n, n);
    cudaMemcpy2DToArray(material->array, 0, 0, host.data(), n * sizeof(float), n * sizeof(float), n, cudaMemcpyHostToDevice);
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    where.res.array.array = material->array;
    cudaTextureDesc how = {};
    cudaCreateTextureObject(&material->albedo, &where, &how, nullptr);
}

__global__ void shade(Material material, float* out) { *out = tex2D<float>(material.albedo, 3.5f, 3.5f); }

int main()
{
    if (cudaSetDevice(chosenDevice) != cudaSuccess)
        return 77;
    Material material = {};
    std::thread loader([&] {
        load(&material);
    });
    loader.join();
    float *out, got = 0;
    cudaMalloc(&out, sizeof(float));
    shade<<<1, 1>>>(material, out); // expect: texture-device
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    cudaDestroyTextureObject(material.albedo);
    cudaFreeArray(material.array);
    return got != 0.25f;
}
