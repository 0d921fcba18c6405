// In fast mode the depth map is resized onto itself, which frees the memory that its texture was made on.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>
#include <opencv2/cudawarping.hpp>
#include <opencv2/imgproc.hpp>

using cv::cuda::GpuMat;

struct DepthTexture {
  cudaTextureObject_t handle = 0;
  explicit DepthTexture(GpuMat &depth) {
    cudaResourceDesc r = {};
    r.resType = cudaResourceTypePitch2D;
    auto &p = r.res.pitch2D;
    p.devPtr = depth.ptr<float>();
    p.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
    p.width = depth.size().width;
    p.height = depth.size().height;
    p.pitchInBytes = depth.step1() * depth.elemSize1();
    cudaTextureDesc t = {};
    t.addressMode[0] = t.addressMode[1] = cudaAddressModeClamp;
    cudaCreateTextureObject(&handle, &r, &t, nullptr);
  }
  DepthTexture(const DepthTexture &) = delete;
  ~DepthTexture() { cudaDestroyTextureObject(handle); }
};

__global__ void normalsKernel(cudaTextureObject_t depth, cv::cuda::PtrStepSz<float3> normals) {
  const int u = threadIdx.x + blockIdx.x * blockDim.x;
  const int v = threadIdx.y + blockIdx.y * blockDim.y;
  if (u >= normals.cols || v >= normals.rows) return;
  const float dx = tex2D<float>(depth, u + 1, v) - tex2D<float>(depth, u - 1, v);
  const float dy = tex2D<float>(depth, u, v + 1) - tex2D<float>(depth, u, v - 1);
  const float s = rsqrtf(dx * dx + dy * dy + 4.f);
  normals(v, u) = make_float3(-dx * s, -dy * s, 2.f * s);
}

void computeNormals(const cv::Mat &millimetres, cv::Mat &out, bool fast) {
  GpuMat raw(millimetres), depth;
  raw.convertTo(depth, CV_32F, 0.001);
  DepthTexture tex(depth);
  if (fast) cv::cuda::resize(depth, depth, cv::Size(), 0.5, 0.5, cv::INTER_NEAREST);
  GpuMat normals(depth.size(), CV_32FC3);
  dim3 block(32, 4), grid((depth.cols + 31) / 32, (depth.rows + 3) / 4);
  normalsKernel<<<grid, block>>>(tex.handle, normals); // expect: texture-stale-binding
  normals.download(out);
}
