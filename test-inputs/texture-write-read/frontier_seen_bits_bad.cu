#include <cuda_runtime.h>

template <typename Word> struct SeenTex { static texture<Word, cudaTextureType1D, cudaReadModeElementType> ref; };
template <typename Word> texture<Word, cudaTextureType1D, cudaReadModeElementType> SeenTex<Word>::ref;

struct Worker
{
    unsigned char *d_seen;

    __device__ Worker(unsigned char *seen) : d_seen(seen) {}

    __device__ bool FirstVisit(int vertex)
    {
        int           slot = vertex / 8;
        unsigned char bit  = 1u << (vertex % 8);
        unsigned char old  = tex1Dfetch(SeenTex<unsigned char>::ref, slot);
        if (old & bit) return false;
        d_seen[slot] |= bit;
        return true;
    }
};

__global__ void Prune(const int *d_queue, int *d_kept, int length, unsigned char *d_seen)
{
    Worker worker(d_seen);
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < length; i += gridDim.x * blockDim.x)
        d_kept[i] = worker.FirstVisit(d_queue[i]) ? d_queue[i] : -1;
}

struct Search
{
    int            vertices, *d_queue, *d_kept;
    unsigned char *d_seen;

    cudaError_t Init(int v)
    {
        cudaError_t status;
        vertices = v;
        if ((status = cudaMalloc((void**)&d_queue, v * sizeof(int)))) return status;
        if ((status = cudaMalloc((void**)&d_kept, v * sizeof(int)))) return status;
        if ((status = cudaMalloc((void**)&d_seen, (v + 7) / 8))) return status;
        cudaMemset(d_queue, 0, v * sizeof(int));
        cudaMemset(d_seen, 0, (v + 7) / 8);
        return cudaBindTexture(0, SeenTex<unsigned char>::ref, d_seen, (v + 7) / 8);
    }

    cudaError_t Level()
    {
        Prune<<<60, 128>>>(d_queue, d_kept, vertices, d_seen); // expect: texture-write-read
        return cudaDeviceSynchronize();
    }
};

int main()
{
    Search search;
    if (search.Init(1 << 16)) return 1;
    for (int depth = 0; depth < 6; depth++)
        if (search.Level()) return 1;
    return 0;
}
