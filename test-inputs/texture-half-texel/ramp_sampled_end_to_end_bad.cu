// args: --checks=texture-half-texel
#include <cuda_runtime.h>
#include <cmath>

const int nx = 16, ny = 8;

__global__ void atKnots(cudaTextureObject_t table, float* out)
{
    for (int row = 1; row < ny - 1; ++row)
        for (int col = 1; col < nx - 1; ++col)
            out[row * nx + col] = tex2D<float>(table, col / float(nx - 1), row / float(ny - 1));
}

int main()
{
    float knots[ny * nx], got[ny * nx] = {}, *out;
    for (int i = 0; i < ny * nx; ++i)
        knots[i] = i % nx;
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, nx, ny);
    cudaMemcpy2DToArray(array, 0, 0, knots, nx * sizeof(float), nx * sizeof(float), ny, cudaMemcpyHostToDevice);
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypeArray;
    where.res.array.array = array;
    cudaTextureDesc how = {};
    how.filterMode = cudaFilterModeLinear;
    how.normalizedCoords = 1;
    cudaTextureObject_t table = 0;
    cudaCreateTextureObject(&table, &where, &how, nullptr);
    cudaMalloc(&out, sizeof got);
    atKnots<<<1, 1>>>(table, out); // expect: texture-half-texel
    cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
    cudaDestroyTextureObject(table);
    cudaFreeArray(array);
    return std::fabs(got[nx + 2] - 2) > 0.02f;
}
