#include <cuda_runtime.h>
#include <vector>

texture<float> masses;

__global__ void pull(const int* partner, int count, float* out)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        out[i] = tex1Dfetch(masses, i) + tex1Dfetch(masses, partner[i]);
}

void interact(const float* mass, const int* partner, int count, float* out)
{
    cudaBindTexture(nullptr, masses, mass, count * sizeof(float));
    pull<<<(count + 255) / 256, 256>>>(partner, count, out); // expect: texture-extent
    cudaUnbindTexture(masses);
}

struct Worker
{
    int own, all;
    float *mass, *out;
    int* partner;
    Worker(int own, int guests) : own(own), all(own + guests)
    {
        std::vector<float> ones(all, 1.f);
        std::vector<int> links(own);
        for (int i = 0; i < own; ++i)
            links[i] = all - 1 - i;
        cudaMalloc(&mass, all * sizeof(float));
        cudaMalloc(&out, all * sizeof(float));
        cudaMalloc(&partner, own * sizeof(int));
        cudaMemcpy(mass, ones.data(), all * sizeof(float), cudaMemcpyHostToDevice);
        cudaMemcpy(partner, links.data(), own * sizeof(int), cudaMemcpyHostToDevice);
    }
    void step(bool ownOnly) { interact(mass, partner, ownOnly ? own : all, out); }
};

int main()
{
    Worker worker(4096, 1024);
    worker.step(true);
    float got = 0;
    cudaMemcpy(&got, worker.out, sizeof got, cudaMemcpyDeviceToHost);
    return got != 2;
}
