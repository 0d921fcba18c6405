#include <cuda_runtime.h>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

const int side = 128;
template <class T> struct Smoother;

#define SMOOTHER_FOR(T)                                                            \
    texture<T, 2> picture_##T;                                                     \
    __global__ void smooth_##T(float* out)                                         \
    {                                                                              \
        const int x = threadIdx.x, y = blockIdx.x;                                 \
        out[y * side + x] = (tex2D(picture_##T, x - 1, y) + tex2D(picture_##T, x + 1, y)) / 2.f; \
    }                                                                              \
    template <> struct Smoother<T>                                                 \
    {                                                                              \
        static void run(const T* in, float* out, cudaStream_t queue)               \
        {                                                                          \
            cudaBindTexture2D(nullptr, picture_##T, in, side, side, side * sizeof(T)); \
            smooth_##T<<<side, side, 0, queue>>>(out);                             \
            cudaStreamSynchronize(queue);                                          \
        }                                                                          \
    };
SMOOTHER_FOR(float) // expect: texture-shared-reference

std::atomic<int> wrong(0);

void camera(float level)
{
    std::vector<float> frame(side * side, level);
    float *in, *out;
    cudaStream_t queue;
    cudaStreamCreate(&queue);
    cudaMalloc(&in, side * side * sizeof(float));
    cudaMalloc(&out, side * side * sizeof(float));
    cudaMemcpy(in, frame.data(), side * side * sizeof(float), cudaMemcpyHostToDevice);
    for (int shot = 0; shot < 5000; ++shot) {
        Smoother<float>::run(in, out, queue);
        float got = 0;
        cudaMemcpy(&got, out + 5, sizeof got, cudaMemcpyDeviceToHost);
        wrong += got != level;
    }
}

int main()
{
    std::thread left(camera, 1.f), right(camera, 2.f);
    left.join();
    right.join();
    return wrong != 0;
}
