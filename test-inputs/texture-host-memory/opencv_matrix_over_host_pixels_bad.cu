// OpenCV's device matrix only wraps the pointer that it is given, and here that leads to host memory.
// static-only: it needs OpenCV
#include <opencv2/core/cuda.hpp>
#include <cuda_runtime.h>

static cudaTextureObject_t viewOf(void *memory, size_t bytes) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = memory;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr); // expect: texture-host-memory
  return view;
}

__global__ void blur(cudaTextureObject_t in, float *out) {
  int i = threadIdx.x + 1;
  out[i] = tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1);
}

int main() {
  static float frame[256];
  float *onDevice, *smooth;
  cudaMalloc(&onDevice, 1024);
  cudaMalloc(&smooth, 1024);
  cudaMemcpy(onDevice, frame, 1024, cudaMemcpyHostToDevice);
  cv::cuda::GpuMat depth(1, 256, CV_32FC1, frame);
  blur<<<1, 254>>>(viewOf(depth.data, 1024), smooth);
  return cudaDeviceSynchronize();
}
