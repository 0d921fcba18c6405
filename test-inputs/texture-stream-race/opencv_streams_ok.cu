// The upload and the launch are on one stream.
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

int main() {
  cv::cuda::HostMem pinned(64, 256, CV_32F);
  pinned.createMatHeader().setTo(1);
  cv::cuda::Stream copies, work;
  cv::cuda::GpuMat in, out(64, 256, CV_32F);
  in.upload(pinned, work);
  auto texture = view(in.data, in.cols, in.rows, in.step);
  smooth<<<dim3(1, 64), 256, 0, cv::cuda::StreamAccessor::getStream(work)>>>(texture, out);
  work.waitForCompletion();
}
