#include <cuda_runtime.h>
#include <vector>

template <class T> class Plane
{
    size_t stride;

public:
    T* data;
    int width, height;
    Plane(int w, int h) : width(w), height(h) { cudaMallocPitch(&data, &stride, w * sizeof(T), h); }
    void upload(const T* host) { cudaMemcpy2D(data, stride, host, width * sizeof(T), width * sizeof(T), height, cudaMemcpyHostToDevice); }
    short rowBytes() const { return stride; }
};

__global__ void probe(cudaTextureObject_t image, float* out) { *out = tex2D<float>(image, 10.5f, 2.5f); }

int main()
{
    Plane<float> plane(9000, 4);
    plane.upload(std::vector<float>(9000 * 4, 3.f).data());
    cudaResourceDesc where = {};
    where.resType = cudaResourceTypePitch2D;
    where.res.pitch2D.devPtr = plane.data;
    where.res.pitch2D.desc = cudaCreateChannelDesc<float>();
    where.res.pitch2D.width = plane.width;
    where.res.pitch2D.height = plane.height;
    where.res.pitch2D.pitchInBytes = plane.rowBytes();
    cudaTextureDesc how = {};
    cudaTextureObject_t image = 0;
    cudaCreateTextureObject(&image, &where, &how, nullptr); // expect: texture-extent
    float *out, got = 0;
    cudaMalloc(&out, sizeof(float));
    probe<<<1, 1>>>(image, out);
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    cudaDestroyTextureObject(image);
    return got != 3;
}
