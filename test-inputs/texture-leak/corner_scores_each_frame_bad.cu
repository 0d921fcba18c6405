// args: --checks=texture-leak
#include <cuda_runtime.h>
#include <memory>

const int side = 256;

__global__ void countPeaks(cudaTextureObject_t scores, int* peaks)
{
    const int x = threadIdx.x, y = blockIdx.x;
    if (tex2D<float>(scores, x, y) > tex2D<float>(scores, x + 1, y))
        atomicAdd(peaks, 1);
}

int peaksOf(const cudaTextureObject_t& scores, int* counter)
{
    int peaks = -1;
    cudaMemset(counter, 0, sizeof(int));
    countPeaks<<<side, side>>>(scores, counter);
    cudaMemcpy(&peaks, counter, sizeof peaks, cudaMemcpyDeviceToHost);
    return peaks;
}

struct Tracker
{
    virtual ~Tracker() {}
    virtual int next() = 0;
};

class PeakTracker : public Tracker
{
    float* scores;
    size_t pitch;
    int* counter;

public:
    PeakTracker()
    {
        cudaMallocPitch(&scores, &pitch, side * sizeof(float), side);
        cudaMalloc(&counter, sizeof(int));
    }
    int next() override
    {
        cudaMemset(scores, 0, pitch * side);
        cudaResourceDesc where = {};
        where.resType = cudaResourceTypePitch2D;
        where.res.pitch2D.devPtr = scores;
        where.res.pitch2D.desc = cudaCreateChannelDesc<float>();
        where.res.pitch2D.width = where.res.pitch2D.height = side;
        where.res.pitch2D.pitchInBytes = pitch;
        cudaTextureDesc how = {};
        cudaTextureObject_t view = 0;
        cudaCreateTextureObject(&view, &where, &how, nullptr); // expect: texture-leak
        const int peaks = peaksOf(view, counter);
        return peaks;
    }
};

int main()
{
    std::shared_ptr<Tracker> tracker = std::make_shared<PeakTracker>();
    int peaks = 0;
    for (int frame = 0; frame < 100; ++frame)
        peaks += tracker->next();
    return peaks != 0;
}
