// The launch writes the resized matrix that its texture views.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/gpu/gpu.hpp>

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

__global__ void smooth(cudaTextureObject_t in, cv::gpu::PtrStepSz<float> out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x < out.cols && y < out.rows)
    out(y, x) = tex2D<float>(in, x, y) + tex2D<float>(in, x + 1, y);
}

using namespace cv;

void run(const Mat &frame) {
  gpu::GpuMat full, half;
  full.upload(frame);
  gpu::resize(full, half, Size(256, 64));
  auto texture = view(half.data, half.cols, half.rows, half.step);
  smooth<<<dim3(1, 64), 256>>>(texture, half); // expect: texture-write-read
}
