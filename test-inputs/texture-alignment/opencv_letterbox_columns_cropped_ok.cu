// The crop is cloned, so it starts an allocation of its own.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

constexpr int kBar = 60;
constexpr int kInput = 224;

__global__ void toNetworkInput(cudaTextureObject_t picture, float *blob) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float v = tex2D<float>(picture, (x + 0.5f) / kInput, (y + 0.5f) / kInput);
  blob[y * kInput + x] = (v - 0.449f) / 0.226f;
}

bool preprocess(const cv::Mat &gray, float *d_blob) {
  CV_Assert(gray.type() == CV_8UC1 && gray.cols > 2 * kBar);
  cv::cuda::GpuMat frame;
  frame.upload(gray);
  cv::cuda::GpuMat picture = frame.colRange(kBar, frame.cols - kBar).clone();

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = picture.ptr<uchar>(0);
  res.res.pitch2D.desc = cudaCreateChannelDesc<uchar>();
  res.res.pitch2D.width = picture.cols;
  res.res.pitch2D.height = picture.rows;
  res.res.pitch2D.pitchInBytes = picture.step;
  cudaTextureDesc desc = {};
  desc.addressMode[0] = desc.addressMode[1] = cudaAddressModeClamp;
  desc.filterMode = cudaFilterModeLinear;
  desc.readMode = cudaReadModeNormalizedFloat;
  desc.normalizedCoords = true;
  cudaTextureObject_t tex = 0;
  if (cudaCreateTextureObject(&tex, &res, &desc, nullptr) != cudaSuccess) return false;

  toNetworkInput<<<dim3(kInput / 16, kInput / 16), dim3(16, 16)>>>(tex, d_blob);
  const bool ok = cudaDeviceSynchronize() == cudaSuccess;
  cudaDestroyTextureObject(tex);
  return ok;
}
