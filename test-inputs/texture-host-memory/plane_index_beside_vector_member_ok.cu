// A frame holds an array of device planes and a vector. A copy of it gives one plane in each iteration.
// static-only: a library, with no main
#include <cuda_runtime.h>
#include <vector>

static cudaTextureObject_t viewOf(const float *data, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = const_cast<float *>(data);
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

struct Frame {
  float *planes[4];
  int count, planeCount;
  std::vector<float> weights;
};

static Frame onePlane(const Frame &whole, int index) {
  Frame part = whole;
  part.planes[0] = part.planes[index];
  return part;
}

__global__ void shift(cudaTextureObject_t in, float *out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < count)
    out[i] = tex1Dfetch<float>(in, i + 1);
}

void shiftPlanes(const Frame &source, float *target) {
  for (int index = 0; index < source.planeCount; index++) {
    Frame part = onePlane(source, index);
    cudaTextureObject_t view = viewOf(part.planes[0], part.count);
    shift<<<(part.count + 255) / 256, 256>>>(view, target, part.count);
    cudaDestroyTextureObject(view);
  }
}
