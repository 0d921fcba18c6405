// A function that we lack fills the matrix, which keeps its identity.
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
  cv::cuda::GpuMat frame(cv::imread("frame.png")), edges, out(64, 256, CV_32F);
  cv::Ptr<cv::cuda::CornernessCriteria> harris = cv::cuda::createHarrisCorner(CV_8U, 3, 3, 0.04);
  harris->compute(frame, edges);
  auto texture = view(edges.data, edges.cols, edges.rows, edges.step);
  cv::cuda::sqr(edges, out);
  out.updateContinuityFlag();
  smooth<<<dim3(1, 64), 256>>>(texture, edges); // expect: texture-write-read
}
