// assignTo without a type only shares the header, so the backup that is fetched is the image that is repaired.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

template <typename T> static cudaTextureObject_t textureOf(const cv::cuda::GpuMat &image) {
  CV_Assert(image.rows > 1 && image.cols > 1);
  cudaResourceDesc res{};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = image.data;
  res.res.pitch2D.desc = cudaCreateChannelDesc<T>();
  res.res.pitch2D.width = image.cols;
  res.res.pitch2D.height = image.rows;
  res.res.pitch2D.pitchInBytes = image.step;
  cudaTextureDesc desc{};
  desc.addressMode[0] = desc.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t tex = 0;
  CV_Assert(cudaCreateTextureObject(&tex, &res, &desc, nullptr) == cudaSuccess);
  return tex;
}

__global__ void repairHotPixels(cudaTextureObject_t raw, cv::cuda::PtrStepSz<ushort> mosaic, int margin) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= mosaic.cols || y >= mosaic.rows) return;
  int brightest = 0;
#pragma unroll
  for (int dy = -2; dy <= 2; dy += 2)
    for (int dx = -2; dx <= 2; dx += 2)
      if (dx || dy) brightest = max(brightest, (int)tex2D<ushort>(raw, x + dx, y + dy));
  if (tex2D<ushort>(raw, x, y) > brightest + margin)
    mosaic(y, x) = brightest;
}

struct RawPipeline {
  cv::cuda::GpuMat mosaic, backup;

  void load(cv::InputArray sensor) {
    CV_Assert(sensor.type() == CV_16UC1);
    mosaic.upload(sensor);
  }
  void checkpoint() {
    mosaic.assignTo(backup);
  }
  void repair(int margin) {
    checkpoint();
    const cudaTextureObject_t raw = textureOf<ushort>(backup);
    repairHotPixels<<<dim3((mosaic.cols + 15) / 16, (mosaic.rows + 15) / 16), dim3(16, 16)>>>(raw, mosaic, margin); // expect: texture-write-read
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(raw);
  }
};

void developRaw(cv::InputArray sensor, cv::OutputArray clean) {
  RawPipeline pipeline;
  pipeline.load(sensor);
  pipeline.repair(400);
  pipeline.mosaic.download(clean);
}
