#include <cuda_runtime.h>

template <typename T> struct Plane { T *data; size_t step; int cols, rows; };

template <typename T> Plane<T> makePlane(int cols, int rows) {
    Plane<T> p = {0, 0, cols, rows};
    cudaMallocPitch((void **)&p.data, &p.step, cols * sizeof(T), rows);
    cudaMemset2D(p.data, p.step, 0, cols * sizeof(T), rows);
    return p;
}

template <typename T> struct Source;
#define DEFINE_SOURCE(T)                                                              \
    texture<T, cudaTextureType2D> lookup_##T(0, cudaFilterModePoint, cudaAddressModeClamp); \
    template <> struct Source<T> {                                                    \
        static void attach(const Plane<T> &p) {                                       \
            cudaChannelFormatDesc fmt = cudaCreateChannelDesc<T>();                   \
            cudaBindTexture2D(0, &lookup_##T, p.data, &fmt, p.cols, p.rows, p.step);  \
        }                                                                             \
        __device__ T operator()(float v, float u) const { return tex2D(lookup_##T, u, v); } \
    };
DEFINE_SOURCE(float)
DEFINE_SOURCE(short)

template <typename T> __device__ T *rowOf(const Plane<T> &p, int y) {
    return (T *)((char *)p.data + y * p.step);
}

template <typename Reader, typename T>
__global__ void pull(Reader reader, Plane<float2> where, Plane<T> result) {
    const int x = blockDim.x * blockIdx.x + threadIdx.x;
    const int y = blockDim.y * blockIdx.y + threadIdx.y;
    if (x < result.cols && y < result.rows) {
        const float2 at = rowOf(where, y)[x];
        rowOf(result, y)[x] = reader(at.y, at.x);
    }
}

template <typename T> void applyMap(const Plane<T> &from, const Plane<T> &to, const Plane<float2> &where) {
    Source<T>::attach(from);
    const dim3 threads(32, 8), blocks((to.cols + 31) / 32, (to.rows + 7) / 8);
    pull<<<blocks, threads>>>(Source<T>(), where, to);
    cudaDeviceSynchronize();
}

int main() {
    Plane<float2> lens = makePlane<float2>(1280, 720);
    Plane<float> picture = makePlane<float>(1280, 720);
    Plane<float> straight = makePlane<float>(1280, 720);
    applyMap(picture, straight, lens);
    cudaFree(straight.data);
    cudaFree(picture.data);
    cudaFree(lens.data);
    return 0;
}
