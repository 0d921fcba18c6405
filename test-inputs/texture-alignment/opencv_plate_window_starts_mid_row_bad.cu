// The texture is made on a region that starts 212 bytes into a row.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>
#include <opencv2/imgcodecs.hpp>

__global__ void deskew(cudaTextureObject_t frame, float2 corner, float shear, cv::cuda::PtrStepSzf plate) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x < plate.cols) plate(y, x) = tex2D<float>(frame, corner.x + x + shear * y + 0.5f, corner.y + y + 0.5f);
}

static cudaTextureObject_t bilinear(const cv::cuda::GpuMat &image) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = (void *)image.ptr(0);
  res.res.pitch2D.desc = cudaCreateChannelDesc(8, 0, 0, 0, cudaChannelFormatKindUnsigned);
  res.res.pitch2D.width = image.cols;
  res.res.pitch2D.height = image.rows;
  res.res.pitch2D.pitchInBytes = image.step;
  cudaTextureDesc sampler = {};
  sampler.addressMode[0] = sampler.addressMode[1] = cudaAddressModeClamp;
  sampler.filterMode = cudaFilterModeLinear;
  sampler.readMode = cudaReadModeNormalizedFloat;
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &res, &sampler, nullptr); // expect: texture-alignment
  return texture;
}

int main() {
  cv::Mat gate = cv::imread("gate.png", cv::IMREAD_GRAYSCALE);
  if (gate.cols < 640 || gate.rows < 480) return 1;
  cv::cuda::GpuMat frame;
  frame.upload(gate);
  const cv::Rect lane(212, 300, 256, 64);
  cv::cuda::GpuMat plate(lane.size(), CV_32F);

  cudaTextureObject_t texture = bilinear(cv::cuda::GpuMat(frame, lane));
  deskew<<<dim3(2, lane.height), 128>>>(texture, make_float2(0, 0), 0.12f, plate);

  cv::Mat result;
  plate.download(result);
  cudaDestroyTextureObject(texture);
  result.convertTo(result, CV_8U, 255);
  cv::imwrite("plate.png", result);
}
