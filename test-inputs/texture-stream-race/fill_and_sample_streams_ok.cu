#include <cuda_runtime.h>

static cudaStream_t active_stream = 0;

struct UseStream {
    cudaStream_t previous;
    explicit UseStream(cudaStream_t s) : previous(active_stream) { active_stream = s; }
    ~UseStream() { active_stream = previous; }
};

__global__ void noise(float* dst) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    dst[i] = (i * 2654435761u >> 8) / 16777216.0f;
}

__global__ void mirror(float* dst, cudaTextureObject_t src, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    dst[i] = tex1Dfetch<float>(src, n - 1 - i);
}

void fill_noise(float* dst, int n) { noise<<<n / 256, 256, 0, active_stream>>>(dst); }
void read_back(float* dst, cudaTextureObject_t src, int n) { mirror<<<n / 256, 256, 0, active_stream>>>(dst, src, n); }

int main() {
    const int n = 1 << 22;
    float *input, *output;
    cudaMalloc(&input, n * sizeof(float));
    cudaMalloc(&output, n * sizeof(float));
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = input;
    res.res.linear.sizeInBytes = n * sizeof(float);
    res.res.linear.desc = cudaCreateChannelDesc<float>();
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    cudaStream_t side;
    cudaStreamCreateWithFlags(&side, cudaStreamNonBlocking);

    fill_noise(input, n);
    cudaEvent_t filled;
    cudaEventCreate(&filled);
    cudaEventRecord(filled, active_stream);
    cudaStreamWaitEvent(side, filled, 0);
    {
        UseStream scope(side);
        read_back(output, tex, n);
    }
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(tex);
    cudaFree(input);
    cudaFree(output);
    return 0;
}
