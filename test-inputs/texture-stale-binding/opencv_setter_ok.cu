// A setter copies into the pixels that the member has, and a method frees them at the end.
// static-only: it needs OpenCV
#include <opencv2/core/cuda.hpp>
__global__ void k(cudaTextureObject_t t, float *o) { o[threadIdx.x] = tex1Dfetch<float>(t, threadIdx.x); }
class Table {
  cv::cuda::GpuMat table;
  cudaTextureObject_t texture;
public:
  Table() : table(1, 256, CV_32F, cv::Scalar(0)) {
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear = {table.data, cudaCreateChannelDesc<float>(), 1024};
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&texture, &res, &sampler, nullptr);
  }
  ~Table() { cudaDestroyTextureObject(texture); }
  void set(const cv::cuda::GpuMat &other) { other.copyTo(table); }
  void close(cv::cuda::Stream &stream) { stream.waitForCompletion(); table.release(); }
  void run(float *o) { k<<<1, 256>>>(texture, o); cudaDeviceSynchronize(); }
};
