#include <cuda_runtime.h>

struct Gray {
    unsigned char* data;
    size_t step;
    int rows, cols;
};

static Gray allocGray(int rows, int cols)
{
    Gray g = {nullptr, 0, rows, cols};
    cudaMallocPitch(&g.data, &g.step, cols * sizeof(unsigned char), rows);
    cudaMemset2D(g.data, g.step, 0, cols, rows);
    return g;
}

__global__ void halve(cudaTextureObject_t src, Gray dst)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y;
    if (x < dst.cols)
        dst.data[y * dst.step + x] = tex2D<unsigned char>(src, 2 * x, 2 * y);
}

static bool shrink(const Gray& src, const Gray& dst)
{
    cudaResourceDesc rd = {};
    rd.resType = cudaResourceTypePitch2D;
    rd.res.pitch2D.devPtr = src.data;
    rd.res.pitch2D.width = src.cols;
    rd.res.pitch2D.height = src.rows;
    rd.res.pitch2D.pitchInBytes = src.step;
    rd.res.pitch2D.desc = cudaCreateChannelDesc<unsigned char>();
    cudaTextureDesc td = {};
    td.addressMode[0] = td.addressMode[1] = cudaAddressModeClamp;
    cudaTextureObject_t tex;
    if (cudaCreateTextureObject(&tex, &rd, &td, nullptr))
        return false;
    halve<<<dim3((dst.cols + 63) / 64, dst.rows), 64>>>(tex, dst);
    cudaDeviceSynchronize();
    return cudaDestroyTextureObject(tex) == cudaSuccess;
}

int main()
{
    Gray big = allocGray(300, 500), small = allocGray(150, 250);
    const bool done = shrink(big, small);
    cudaFree(big.data);
    cudaFree(small.data);
    return done ? 0 : 1;
}
