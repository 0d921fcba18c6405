// An upside-down page is flipped into a temporary that is moved over the page, after the texture was made.
// static-only: it needs OpenCV
#include <cstring>
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>
#include <opencv2/cudaarithm.hpp>

using cv::cuda::GpuMat;

static void createTexture(cudaTextureObject_t &tex, cv::cuda::PtrStepSzf plane, cudaTextureFilterMode filter) {
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypePitch2D;
  resDesc.res.pitch2D.devPtr = plane.ptr();
  resDesc.res.pitch2D.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  resDesc.res.pitch2D.width = plane.cols;
  resDesc.res.pitch2D.height = plane.rows;
  resDesc.res.pitch2D.pitchInBytes = plane.step;
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  texDesc.addressMode[0] = texDesc.addressMode[1] = cudaAddressModeClamp;
  texDesc.filterMode = filter;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
}

__global__ void shearRows(cudaTextureObject_t page, cv::cuda::PtrStepSzf straight, float slope) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < straight.cols && y < straight.rows)
    straight.ptr(y)[x] = tex2D<float>(page, x + 0.5f, y + 0.5f + slope * x);
}

static bool headingIsAtBottom(const GpuMat &page) {
  const int band = page.rows / 8;
  return cv::cuda::sum(page.rowRange(0, band))[0] > cv::cuda::sum(page.rowRange(page.rows - band, page.rows))[0];
}

cv::Mat deskew(const cv::Mat &scan, float slope) {
  CV_Assert(scan.type() == CV_8UC1 && scan.rows >= 8 && scan.cols >= 8);
  GpuMat page;
  GpuMat(scan).convertTo(page, CV_32F, 1.0 / 255);
  cudaTextureObject_t tex;
  createTexture(tex, page, cudaFilterModeLinear);
  GpuMat straight(page.size(), CV_32FC1);

  if (headingIsAtBottom(page)) {
    GpuMat turned;
    cv::cuda::flip(page, turned, -1);
    page = std::move(turned);
  }

  shearRows<<<dim3((page.cols + 15) / 16, (page.rows + 15) / 16), dim3(16, 16)>>>(tex, straight, slope); // expect: texture-stale-binding
  cv::Mat result;
  straight.download(result);
  cudaDestroyTextureObject(tex);
  return result;
}
