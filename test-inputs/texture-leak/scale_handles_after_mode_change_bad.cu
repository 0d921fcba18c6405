// args: --checks=texture-leak
#include <cuda_runtime.h>

const int n = 1024;

__global__ void readBorder(cudaTextureObject_t values, float* out) { out[threadIdx.x] = tex1Dfetch<float>(values, threadIdx.x); }

class Border
{
    float *values[2], *scales[2];
    cudaTextureObject_t valueTex[2], scaleTex[2];
    bool packed = false, live = false;

    static void create(cudaTextureObject_t& handle, float* memory)
    {
        cudaResourceDesc where = {};
        where.resType = cudaResourceTypeLinear;
        where.res.linear.devPtr = memory;
        where.res.linear.desc = cudaCreateChannelDesc<float>();
        where.res.linear.sizeInBytes = n * sizeof(float);
        cudaTextureDesc how = {};
        cudaCreateTextureObject(&handle, &where, &how, nullptr); // expect: texture-leak
    }
    void release()
    {
        if (!live)
            return;
        for (int b = 0; b < 2; ++b) {
            cudaDestroyTextureObject(valueTex[b]);
            if (packed)
                cudaDestroyTextureObject(scaleTex[b]);
        }
        live = false;
    }

public:
    Border()
    {
        for (int b = 0; b < 2; ++b) {
            cudaMalloc(&values[b], n * sizeof(float));
            cudaMalloc(&scales[b], n * sizeof(float));
            cudaMemset(values[b], 0, n * sizeof(float));
        }
    }
    ~Border() { release(); }
    void exchange(bool pack, float* out)
    {
        packed = pack;
        release();
        for (int b = 0; b < 2; ++b) {
            create(valueTex[b], values[b]);
            if (packed)
                create(scaleTex[b], scales[b]);
        }
        live = true;
        readBorder<<<1, n>>>(valueTex[0], out);
        cudaDeviceSynchronize();
    }
};

int main()
{
    float* out;
    cudaMalloc(&out, n * sizeof(float));
    Border border;
    border.exchange(true, out);
    border.exchange(false, out);
    return cudaGetLastError() != cudaSuccess;
}
