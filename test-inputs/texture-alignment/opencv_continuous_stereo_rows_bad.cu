// A continuous matrix of 1242 bytes a row has no padding, so its step is no valid pitch.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

constexpr int kCols = 1242, kRows = 375;

__global__ void census3x3(cudaTextureObject_t image, unsigned char *codes) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x >= kCols) return;
  unsigned char centre = tex2D<unsigned char>(image, x + 0.5f, y + 0.5f), code = 0;
  for (int j = -1; j <= 1; j++)
    for (int i = -1; i <= 1; i++)
      if (i || j) code = code << 1 | (tex2D<unsigned char>(image, x + i + 0.5f, y + j + 0.5f) < centre);
  codes[y * kCols + x] = code;
}

void censusTransform(const cv::Mat &left, cv::Mat &codes) {
  CV_Assert(left.rows == kRows && left.cols == kCols && left.type() == CV_8UC1);
  cv::cuda::GpuMat d_left, d_codes;
  cv::cuda::createContinuous(kRows, kCols, CV_8UC1, d_left);
  cv::cuda::createContinuous(kRows, kCols, CV_8UC1, d_codes);
  d_left.upload(left);

  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypePitch2D;
  resDesc.res.pitch2D.devPtr = d_left.data;
  resDesc.res.pitch2D.width = d_left.cols;
  resDesc.res.pitch2D.height = d_left.rows;
  resDesc.res.pitch2D.pitchInBytes = d_left.step;
  resDesc.res.pitch2D.desc = cudaCreateChannelDesc(8, 0, 0, 0, cudaChannelFormatKindUnsigned);
  cudaTextureDesc texDesc = {};
  texDesc.addressMode[0] = texDesc.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, nullptr); // expect: texture-alignment

  census3x3<<<dim3((kCols + 127) / 128, kRows), 128>>>(tex, d_codes.ptr<unsigned char>());
  d_codes.download(codes);
  cudaDestroyTextureObject(tex);
}
