#include <cuda_runtime.h>
#include <functional>
#include <memory>
#include <vector>

const int n = 256;

__global__ void lookUp(cudaTextureObject_t table, float* out) { out[threadIdx.x] = tex1D<float>(table, threadIdx.x + 0.5f); }

struct Storage
{
    cudaArray_t array;
    cudaTextureObject_t handle;
    explicit Storage(float value)
    {
        std::vector<float> host(n, value);
        const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
        cudaMallocArray(&array, &format, n, 0);
        cudaMemcpy2DToArray(array, 0, 0, host.data(), n * sizeof(float), n * sizeof(float), 1, cudaMemcpyHostToDevice);
        cudaResourceDesc where = {};
        where.resType = cudaResourceTypeArray;
        where.res.array.array = array;
        cudaTextureDesc how = {};
        cudaCreateTextureObject(&handle, &where, &how, nullptr);
    }
    ~Storage()
    {
        cudaDestroyTextureObject(handle);
        cudaFreeArray(array);
    }
};

struct Table
{
    std::shared_ptr<Storage> storage;
    explicit Table(float value) : storage(std::make_shared<Storage>(value)) {}
    std::function<void(float*)> sample() const
    {
        const cudaTextureObject_t handle = storage->handle;
        return [handle](float* out) { lookUp<<<1, n>>>(handle, out); }; // expect: texture-lifetime
    }
};

int main()
{
    float *out, got = 0;
    cudaMalloc(&out, n * sizeof(float));
    std::function<void(float*)> pending;
    {
        Table table(7);
        pending = table.sample();
    }
    pending(out);
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    return got != 7;
}
