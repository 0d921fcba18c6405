// All rows of the NV12 frame are uploaded.
#include <cuda_runtime.h>
#include <vector>

struct Nv12Layout {
  int width, height;
  int lumaRows() const { return height; }
  int totalRows() const { return height + height / 2; }
};

__global__ void redChannel(cudaTextureObject_t nv12, unsigned char *red, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float luma = tex2D<unsigned char>(nv12, x + 0.5f, y + 0.5f);
  float v = tex2D<unsigned char>(nv12, (x | 1) + 0.5f, height + y / 2 + 0.5f);
  red[y * width + x] = fminf(fmaxf(luma + 1.402f * (v - 128.f), 0.f), 255.f);
}

int main() {
  const Nv12Layout layout{1920, 1080};
  std::vector<unsigned char> decoded(layout.width * layout.totalRows(), 128);
  unsigned char *frame, *red;
  size_t pitch;
  cudaMallocPitch(&frame, &pitch, layout.width, layout.totalRows());
  cudaMalloc(&red, layout.width * layout.height);
  cudaMemcpy2D(frame, pitch, decoded.data(), layout.width, layout.width, layout.totalRows(), cudaMemcpyHostToDevice);

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = frame;
  res.res.pitch2D.desc = cudaCreateChannelDesc<unsigned char>();
  res.res.pitch2D.width = layout.width;
  res.res.pitch2D.height = layout.totalRows();
  res.res.pitch2D.pitchInBytes = pitch;
  cudaTextureDesc desc = {};
  desc.addressMode[0] = desc.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &desc, nullptr);

  redChannel<<<dim3(60, 135), dim3(32, 8)>>>(tex, red, layout.width, layout.height);
  cudaError_t status = cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
  cudaFree(red);
  cudaFree(frame);
  return status;
}
