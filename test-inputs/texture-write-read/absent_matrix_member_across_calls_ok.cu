// The texture is made from a member matrix of an absent library. After an upload, the launch writes another one.
// static-only: its types and functions are not declared
// allow: analysis-incomplete
#include <pixelkit/gpu_matrix.h>
#include <cuda_runtime.h>

static cudaTextureObject_t viewOf(void *memory, size_t bytes) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = memory;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

__global__ void blur(cudaTextureObject_t in, float *out) {
  int i = threadIdx.x + 1;
  out[i] = tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1);
}

class Tracker {
  pk::GpuMatrix depth, smooth;
  cudaTextureObject_t depthView;

public:
  Tracker() {
    depth.create(1, 256);
    smooth.create(1, 256);
    depthView = viewOf(depth.data, 1024);
  }
  void track(const float *frame) {
    depth.upload(frame);
    blur<<<1, 254>>>(depthView, (float *)smooth.data);
  }
};

int main() {
  static float frame[256];
  Tracker tracker;
  tracker.track(frame);
  return cudaDeviceSynchronize();
}
