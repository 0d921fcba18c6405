#include <cuda_runtime.h>
#include <cstdlib>
#include <vector>

const int side = 128, row = side * sizeof(float);
float *photo, *scratch;
size_t pitch;
cudaTextureObject_t photoTex, scratchTex;

__global__ void soften(cudaTextureObject_t in, float* out)
{
    const int x = threadIdx.x, y = blockIdx.x;
    out[y * side + x] = (tex2D<float>(in, x - 1, y) + tex2D<float>(in, x + 1, y)) / 2;
}

void load(const float* host)
{
    cudaMallocPitch(&photo, &pitch, row, side);
    cudaMallocPitch(&scratch, &pitch, row, side);
    cudaMemcpy2D(photo, pitch, host, row, row, side, cudaMemcpyHostToDevice);
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypePitch2D;
    where.res.pitch2D.desc = cudaCreateChannelDesc<float>();
    where.res.pitch2D.width = where.res.pitch2D.height = side;
    where.res.pitch2D.pitchInBytes = pitch;
    cudaTextureDesc how = {};
    where.res.pitch2D.devPtr = photo;
    cudaCreateTextureObject(&photoTex, &where, &how, nullptr);
    where.res.pitch2D.devPtr = scratch;
    cudaCreateTextureObject(&scratchTex, &where, &how, nullptr);
}

void filter(float* out, int passes)
{
    for (int pass = 0; pass < passes; ++pass) {
        if (pass > 0)
            soften<<<side, side>>>(scratchTex, out);
        else
            soften<<<side, side>>>(photoTex, out);
        if (passes > 1)
            cudaMemcpy2D(scratch, pitch, out, row, row, side, cudaMemcpyDeviceToDevice);
    }
}

int main(int argc, char** argv)
{
    std::vector<float> host(side * side, 5.f);
    load(host.data());
    float *out, got = 0;
    cudaMalloc(&out, side * row);
    filter(out, argc > 1 ? std::atoi(argv[1]) : 3);
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    return got != 5;
}
