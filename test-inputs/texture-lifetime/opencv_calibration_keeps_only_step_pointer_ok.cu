// The calibration keeps the matrix that owns the memory.
// static-only: it needs OpenCV
#include <cstring>
#include <cuda_runtime.h>
#include <opencv2/core.hpp>
#include <opencv2/core/cuda.hpp>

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

struct Calibration {
  cv::cuda::GpuMat depthBias;
  float scale;
};

static Calibration readCalibration(const std::string &path) {
  cv::FileStorage file(path, cv::FileStorage::READ);
  cv::Mat bias;
  file["depth_bias"] >> bias;
  CV_Assert(bias.type() == CV_32FC1 && bias.rows > 1 && bias.cols > 1);
  cv::cuda::GpuMat onDevice;
  onDevice.upload(bias);
  Calibration calibration;
  calibration.depthBias = onDevice;
  calibration.scale = (float)file["depth_scale"];
  return calibration;
}

__global__ void correctDepth(cv::cuda::PtrStepSzf depth, cudaTextureObject_t bias, float sx, float sy, float scale) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < depth.cols && y < depth.rows)
    depth(y, x) = depth(y, x) * scale - tex2D<float>(bias, (x + 0.5f) * sx, (y + 0.5f) * sy);
}

void correctSequence(const std::string &path, std::vector<cv::cuda::GpuMat> &depths) {
  const Calibration calibration = readCalibration(path);
  cudaTextureObject_t bias;
  createTexture(bias, calibration.depthBias, cudaFilterModeLinear);
  for (auto &depth : depths) {
    const float sx = float(calibration.depthBias.cols) / depth.cols, sy = float(calibration.depthBias.rows) / depth.rows;
    correctDepth<<<dim3((depth.cols + 31) / 32, (depth.rows + 7) / 8), dim3(32, 8)>>>(depth, bias, sx, sy, calibration.scale);
  }
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(bias);
}
