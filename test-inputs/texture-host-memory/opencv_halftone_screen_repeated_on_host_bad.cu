// The screen that cv::repeat tiles is a host matrix, which is wrapped in a PtrStepSz and bound to the reference.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core.hpp>
#include <opencv2/core/cuda.hpp>
#include <opencv2/imgcodecs.hpp>

texture<unsigned char, 2> screenTex;

__global__ void halftone(cv::cuda::PtrStepSzb page) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < page.cols && y < page.rows)
    page(y, x) = page(y, x) > tex2D(screenTex, x % 64, y % 64) ? 255 : 0;
}

static void halftone_gpu(cv::cuda::PtrStepSzb page, cv::cuda::PtrStepSzb screen) {
  screenTex.filterMode = cudaFilterModePoint;
  screenTex.normalized = false;
  cudaBindTexture2D(NULL, screenTex, screen.data, screen.cols, screen.rows, screen.step); // expect: texture-host-memory
  dim3 threads(32, 8);
  dim3 blocks((page.cols + threads.x - 1) / threads.x, (page.rows + threads.y - 1) / threads.y);
  halftone<<<blocks, threads>>>(page);
  cudaDeviceSynchronize();
  cudaUnbindTexture(screenTex);
}

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  cv::Mat gray = cv::imread(argv[1], cv::IMREAD_GRAYSCALE);
  if (gray.empty()) return 1;
  cv::Mat bayer = (cv::Mat_<uchar>(2, 2) << 32, 160, 224, 96);
  cv::Mat tiled = cv::repeat(bayer, 32, 32);

  cv::cuda::GpuMat page(gray);
  const cv::Mat &screen = tiled;
  halftone_gpu(page, cv::cuda::PtrStepSzb(screen.rows, screen.cols, screen.data, screen.step));
  page.download(gray);
  return cv::imwrite(argv[2], gray) ? 0 : 1;
}
