// The output array is the input array.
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

static void filter(cv::InputArray source, cv::OutputArray target) {
  cv::cuda::GpuMat in = source.getGpuMat();
  CV_Assert(in.type() == CV_32FC1);
  target.create(in.size(), in.type());
  smooth<<<dim3(1, 64), 256>>>(view(in.data, in.cols, in.rows, in.step), target.getGpuMat()); // expect: texture-write-read
}

void run(cv::cuda::GpuMat &image, cv::cuda::GpuMat &result) { filter(image, image); }
