#include <cuda_runtime.h>
#include <vector>

template <typename T, int Rank> struct Lookup;

template <typename T> struct Lookup<T, 1> {
    cudaTextureObject_t obj;
    __device__ T operator()(int i) const { return tex1Dfetch<T>(obj, i); }
};

template <typename T> struct Lookup<T, 2> {
    cudaTextureObject_t obj;
    __device__ T operator()(int i, int j) const { return tex2D<T>(obj, i + 0.5f, j + 0.5f); }
};

template <typename T> auto wrap(T *device_ptr, size_t count) -> Lookup<T, 1> {
    cudaResourceDesc res{};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = device_ptr;
    res.res.linear.desc = cudaCreateChannelDesc<T>();
    res.res.linear.sizeInBytes = count * sizeof(T);
    cudaTextureDesc tex{};
    Lookup<T, 1> l{};
    cudaCreateTextureObject(&l.obj, &res, &tex, nullptr);
    return l;
}

template <typename F> __global__ void tabulate(float *dst, F f) { dst[threadIdx.x] = f(threadIdx.x); }

int main() {
    std::vector<float> curve(200, 1.5f);
    float *src, *dst;
    cudaMalloc(&src, curve.size() * sizeof(float));
    cudaMalloc(&dst, curve.size() * sizeof(float));
    cudaMemcpy(src, curve.data(), curve.size() * sizeof(float), cudaMemcpyHostToDevice);
    auto lookup = wrap(src, curve.size());
    tabulate<<<1, 200>>>(dst, lookup);
    cudaMemcpy(curve.data(), dst, curve.size() * sizeof(float), cudaMemcpyDeviceToHost);
    cudaDestroyTextureObject(lookup.obj);
    cudaFree(src);
    cudaFree(dst);
}
