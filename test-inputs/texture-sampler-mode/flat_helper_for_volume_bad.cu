// runtime-miss: with normalized coordinates, an axis left at zero looks like one that is meant to wrap
#include <cuda_runtime.h>

const int n = 4;

// Serves both the flat images and the volume.
cudaTextureObject_t samplerFor(cudaArray_t array)
{
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    where.res.array.array = array;
    cudaTextureDesc how = {};
    how.normalizedCoords = 1;
    how.filterMode = cudaFilterModeLinear;
    how.addressMode[0] = cudaAddressModeClamp;
    how.addressMode[1] = cudaAddressModeClamp;
    cudaTextureObject_t handle = 0;
    cudaCreateTextureObject(&handle, &where, &how, nullptr);
    return handle;
}

__global__ void march(cudaTextureObject_t volume, float start, float step, float* out)
{
    out[threadIdx.x] = tex3D<float>(volume, 0.5f, 0.5f, start + step * threadIdx.x);
}

int main()
{
    float density[n * n * n], got[9] = {}, *out;
    for (int i = 0; i < n * n * n; ++i)
        density[i] = i / (n * n);
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMemcpy3DParms copy = {};
    copy.extent = make_cudaExtent(n, n, n);
    cudaMalloc3DArray(&copy.dstArray, &format, copy.extent);
    copy.srcPtr = make_cudaPitchedPtr(density, n * sizeof(float), n, n);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
    const cudaTextureObject_t volume = samplerFor(copy.dstArray);
    cudaMalloc(&out, sizeof got);
    march<<<1, 9>>>(volume, 0.f, 0.125f, out); // expect: texture-sampler-mode
    cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
    cudaDestroyTextureObject(volume);
    cudaFreeArray(copy.dstArray);
    return got[0] != 0 || got[8] != n - 1;
}
