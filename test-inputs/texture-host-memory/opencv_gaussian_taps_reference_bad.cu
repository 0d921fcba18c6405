// The taps from getGaussianKernel are bound to a reference where they lie, on the host.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>
#include <opencv2/imgproc.hpp>

#define SAFE_CALL(call)                                                            \
  do {                                                                             \
    cudaError_t e = (call);                                                        \
    if (e != cudaSuccess) CV_Error(cv::Error::GpuApiCallError, cudaGetErrorString(e)); \
  } while (0)

texture<float, cudaTextureType1D, cudaReadModeElementType> texTaps;

template <int RADIUS>
__global__ void rowFilter(const cv::cuda::PtrStepSzf src, cv::cuda::PtrStepf dst) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= src.cols || y >= src.rows) return;
  float sum = 0;
#pragma unroll
  for (int k = -RADIUS; k <= RADIUS; k++)
    sum += tex1Dfetch(texTaps, k + RADIUS) * src(y, ::min(::max(x + k, 0), src.cols - 1));
  dst(y, x) = sum;
}

cv::cuda::GpuMat blurRows(const cv::cuda::GpuMat &src, double sigma) {
  CV_Assert(src.type() == CV_32FC1);
  const int radius = 7;
  cv::Mat taps = cv::getGaussianKernel(2 * radius + 1, sigma, CV_32F).reshape(1, 1);
  cv::cuda::GpuMat dst(src.size(), CV_32FC1);
  SAFE_CALL(cudaBindTexture(0, texTaps, taps.ptr<float>(), taps.total() * taps.elemSize())); // expect: texture-host-memory
  dim3 threads(32, 8);
  dim3 blocks(cv::divUp(src.cols, threads.x), cv::divUp(src.rows, threads.y));
  rowFilter<radius><<<blocks, threads>>>(src, dst);
  SAFE_CALL(cudaDeviceSynchronize());
  SAFE_CALL(cudaUnbindTexture(texTaps));
  return dst;
}
