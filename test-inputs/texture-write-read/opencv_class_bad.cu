// A method writes the member matrix that the constructor's texture views.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

static cudaTextureObject_t view(void *memory, int width, int height, size_t pitch) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = memory;
  resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resource.res.pitch2D.width = width;
  resource.res.pitch2D.height = height;
  resource.res.pitch2D.pitchInBytes = pitch;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
  return texture;
}

__global__ void smooth(cudaTextureObject_t in, cv::cuda::PtrStepSz<float> out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x < out.cols && y < out.rows)
    out(y, x) = tex2D<float>(in, x, y) + tex2D<float>(in, x + 1, y);
}

class Smoother {
  cv::cuda::GpuMat in, out;
  cv::Ptr<cv::cuda::Filter> blur = cv::cuda::createBoxFilter(CV_32F, CV_32F, cv::Size(3, 3));
  cv::cuda::Stream stream;
  cudaTextureObject_t texture;

public:
  Smoother(cv::Size size) : in(size, CV_32FC1) {
    out.create(size, in.type());
    texture = view(in.data, in.cols, in.rows, in.step);
  }
  cv::Mat run(const cv::Mat &frame) {
    out.upload(frame, stream);
    blur->apply(out, in, stream);
    smooth<<<dim3((in.cols + 255) / 256, in.rows), 256, 0, cv::cuda::StreamAccessor::getStream(stream)>>>(texture, in); // expect: texture-write-read
    cv::Mat result;
    out.download(result);
    return result;
  }
};
