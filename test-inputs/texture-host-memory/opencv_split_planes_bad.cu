// The helper takes either kind of matrix, and gets the planes that cv::split left on the host.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core.hpp>
#include <opencv2/core/cuda.hpp>
#include <vector>

template <typename T, typename Matrix> cudaTextureObject_t bilinear(Matrix &m) {
  cudaResourceDesc res{};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = m.template ptr<T>();
  res.res.pitch2D.desc = cudaCreateChannelDesc<T>();
  res.res.pitch2D.width = m.cols;
  res.res.pitch2D.height = m.rows;
  res.res.pitch2D.pitchInBytes = m.step;
  cudaTextureDesc td{};
  td.filterMode = cudaFilterModeLinear;
  td.addressMode[0] = td.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t t = 0;
  cudaCreateTextureObject(&t, &res, &td, nullptr); // expect: texture-host-memory
  return t;
}

__global__ void rescale(cudaTextureObject_t plane, cv::cuda::PtrStepSzf dst, float k) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= dst.cols || y >= dst.rows) return;
  float cx = 0.5f * dst.cols, cy = 0.5f * dst.rows;
  dst(y, x) = tex2D<float>(plane, cx + k * (x + 0.5f - cx), cy + k * (y + 0.5f - cy));
}

cv::Mat removeColourFringes(const cv::Mat &bgr, const float (&magnification)[3]) {
  CV_Assert(bgr.type() == CV_32FC3 && bgr.rows > 1 && bgr.cols > 1);
  std::vector<cv::Mat> planes, corrected(3);
  cv::split(bgr, planes);
  cv::cuda::GpuMat d_planes[3], d_out(bgr.size(), CV_32FC1);
  for (int c = 0; c < 3; ++c) {
    d_planes[c].upload(planes[c]);
    cudaTextureObject_t tex = bilinear<float>(planes[c]);
    rescale<<<dim3((bgr.cols + 15) / 16, (bgr.rows + 15) / 16), dim3(16, 16)>>>(tex, d_out, magnification[c]);
    d_out.download(corrected[c]);
    cudaDestroyTextureObject(tex);
  }
  cv::Mat merged;
  cv::merge(corrected, merged);
  return merged;
}
