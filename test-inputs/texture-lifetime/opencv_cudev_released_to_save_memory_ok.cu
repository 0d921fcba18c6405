// Only the raw upload is released before the launch.
// static-only: it needs OpenCV
#include <opencv2/core/cuda.hpp>
#include <opencv2/cudev.hpp>
#include <opencv2/cudev/ptr2d/texture.hpp>

using namespace cv;
using namespace cv::cudev;

namespace polar {
__global__ void unwrap(const TexturePtr<float> src, GlobPtrSz<float> dst, float cx, float cy) {
  const int r = blockIdx.x * blockDim.x + threadIdx.x;
  const int a = blockIdx.y * blockDim.y + threadIdx.y;
  if (r >= dst.cols || a >= dst.rows) return;
  float s, c;
  sincospif(2.f * a / dst.rows, &s, &c);
  dst.row(a)[r] = src(cy + r * s, cx + r * c);
}

void toPolar(const Mat &image, Mat &result, int radii, int angles) {
  CV_Assert(image.type() == CV_16UC1);
  cv::cuda::GpuMat raw(image);
  GpuMat_<float> scaled(image.rows, image.cols);
  raw.convertTo(scaled, CV_32F, 1.0 / 65535);
  Texture<float> tex(scaled, false, cudaFilterModeLinear, cudaAddressModeClamp);

  // Detector images are large: drop what is no longer needed.
  raw.release();

  GpuMat_<float> out(angles, radii);
  const dim3 block(32, 8);
  const dim3 grid((radii + 31) / 32, (angles + 7) / 8);
  unwrap<<<grid, block>>>(tex, out, image.cols * 0.5f, image.rows * 0.5f);
  CV_CUDEV_SAFE_CALL(cudaGetLastError());
  CV_CUDEV_SAFE_CALL(cudaDeviceSynchronize());
  out.download(result);
}
}  // namespace polar
