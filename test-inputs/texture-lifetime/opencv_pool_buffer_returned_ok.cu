// The pooled buffer is returned with its texture, and lives until the launch has ended.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>
#include <opencv2/core/cuda_stream_accessor.hpp>

using namespace cv;
using namespace cv::cuda;

struct Sampler {
  cudaTextureObject_t tex = 0;
  GpuMat storage;
};

static Sampler metricDepth(const GpuMat &raw, BufferPool &pool, Stream &stream) {
  GpuMat metres = pool.getBuffer(raw.size(), CV_32FC1);
  raw.convertTo(metres, CV_32F, 0.001, stream);
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D = {metres.data, cudaCreateChannelDesc<float>(), size_t(metres.cols), size_t(metres.rows), metres.step};
  cudaTextureDesc desc = {};
  desc.addressMode[0] = desc.addressMode[1] = cudaAddressModeClamp;
  Sampler s;
  cudaCreateTextureObject(&s.tex, &res, &desc, nullptr);
  s.storage = metres;
  return s;
}

__global__ void slope(cudaTextureObject_t depth, PtrStepSz<float> out) {
  int u = blockIdx.x * blockDim.x + threadIdx.x, v = blockIdx.y * blockDim.y + threadIdx.y;
  if (u < out.cols && v < out.rows)
    out(v, u) = tex2D<float>(depth, u + 0.5f, v + 1.5f) - tex2D<float>(depth, u + 0.5f, v - 0.5f);
}

int main() {
  setBufferPoolUsage(true);
  setBufferPoolConfig(getDevice(), 16 << 20, 2);
  Stream stream;
  BufferPool pool(stream);
  Mat sensor(480, 640, CV_16UC1, Scalar(1500)), result;
  GpuMat raw;
  raw.upload(sensor, stream);

  Sampler depth = metricDepth(raw, pool, stream);
  GpuMat gradient = pool.getBuffer(480, 640, CV_32FC1);
  slope<<<dim3(20, 60), dim3(32, 8), 0, StreamAccessor::getStream(stream)>>>(depth.tex, gradient);
  gradient.download(result, stream);
  stream.waitForCompletion();
  cudaDestroyTextureObject(depth.tex);
  return countNonZero(result);
}
