// The second pass names one matrix as source and destination; create keeps its pixels.
// static-only: it needs OpenCV
#include <opencv2/core/cuda.hpp>
#include <opencv2/cudev/common.hpp>
#include <opencv2/cudev/ptr2d/texture.hpp>

using cv::cuda::GpuMat;

struct MaxOp {
  __device__ uchar operator()(uchar a, uchar b) const { return a > b ? a : b; }
};
struct MinOp {
  __device__ uchar operator()(uchar a, uchar b) const { return a < b ? a : b; }
};

template <class Op>
__global__ void morphKernel(cv::cudev::TexturePtr<uchar> src, cv::cuda::PtrStepSzb dst, Op op) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= dst.cols || y >= dst.rows) return;
  uchar v = src(y, x);
  v = op(v, op(src(y, x - 1), src(y, x + 1)));
  v = op(v, op(src(y - 1, x), src(y + 1, x)));
  dst(y, x) = v;
}

template <class Op> static void morph(const GpuMat &src, GpuMat &dst) {
  dst.create(src.size(), src.type());
  const cv::cuda::PtrStepSzb pixels = src;
  cv::cudev::Texture<uchar> tex(pixels);
  const dim3 block(32, 8);
  const dim3 grid(cv::cudev::divUp(src.cols, block.x), cv::cudev::divUp(src.rows, block.y));
  morphKernel<Op><<<grid, block>>>(tex, dst, Op()); // expect: texture-write-read
  CV_CUDEV_SAFE_CALL(cudaGetLastError());
  CV_CUDEV_SAFE_CALL(cudaDeviceSynchronize());
}

void closeMask(cv::Mat &mask) {
  CV_Assert(mask.type() == CV_8UC1 && mask.rows > 1 && mask.cols > 1);
  GpuMat input(mask), closed;
  morph<MaxOp>(input, closed);
  morph<MinOp>(closed, closed);
  closed.download(mask);
}
