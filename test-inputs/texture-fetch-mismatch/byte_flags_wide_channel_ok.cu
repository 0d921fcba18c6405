#include <cuda_runtime.h>
#include <memory>

using TexturePtr = std::unique_ptr<cudaTextureObject_t, void (*)(cudaTextureObject_t*)>;

template<class Item>
TexturePtr MakeTexture(const Item *items, const size_t count, const cudaChannelFormatKind kind) {
    cudaResourceDesc resource{};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = const_cast<Item*>(items);
    resource.res.linear.desc.f = kind;
    resource.res.linear.desc.x = 8 * sizeof(Item);
    resource.res.linear.sizeInBytes = count * sizeof(Item);
    cudaTextureDesc sampling{};
    TexturePtr result(new cudaTextureObject_t(), [](cudaTextureObject_t *t) { cudaDestroyTextureObject(*t); delete t; });
    cudaCreateTextureObject(result.get(), &resource, &sampling, nullptr);
    return result;
}

__global__ void BlankExcluded(float *output, cudaTextureObject_t values, cudaTextureObject_t excluded) {
    const unsigned voxel = blockIdx.x * blockDim.x + threadIdx.x;
    output[voxel] = tex1Dfetch<unsigned char>(excluded, voxel) ? 0.f : tex1Dfetch<float>(values, voxel);
}

int main() {
    constexpr size_t voxels = 32 * 32 * 32;
    float *values, *output;
    unsigned char *excluded;
    cudaMalloc(&values, voxels * sizeof(float));
    cudaMalloc(&output, voxels * sizeof(float));
    cudaMalloc(&excluded, voxels);
    cudaMemset(values, 0, voxels * sizeof(float));
    cudaMemset(excluded, 0, voxels);
    {
        auto valuesTexture = MakeTexture(values, voxels, cudaChannelFormatKindFloat);
        auto excludedTexture = MakeTexture(excluded, voxels, cudaChannelFormatKindUnsigned);
        BlankExcluded<<<voxels / 256, 256>>>(output, *valuesTexture, *excludedTexture);
        cudaDeviceSynchronize();
    }
    cudaFree(values);
    cudaFree(output);
    cudaFree(excluded);
}
