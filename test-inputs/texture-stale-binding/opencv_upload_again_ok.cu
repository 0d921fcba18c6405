// Each frame is uploaded into the pixels that the texture views.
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

void run(const cv::Mat &first, const cv::Mat &second) {
  cv::cuda::GpuMat in(first), out(first.size(), CV_32F), kept = in;
  auto texture = view(in.data, in.cols, in.rows, in.step);
  in.upload(second);
  smooth<<<dim3(1, 64), 256>>>(texture, out);
}
