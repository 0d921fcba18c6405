// Each slice is copied to its own depth.
// static-only: it has no main
#include <cuda_runtime.h>
#include <vector>

constexpr int NX = 256, NY = 256, NZ = 96;

__global__ void maximumProjection(cudaTextureObject_t volume, short *image) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  int brightest = -32768;
  for (int z = 0; z < NZ; ++z) brightest = max(brightest, (int)tex3D<short>(volume, x + 0.5f, y + 0.5f, z + 0.5f));
  image[y * NX + x] = brightest;
}

static cudaArray_t uploadSeries(const std::vector<std::vector<short>> &slices) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<short>();
  cudaArray_t array = nullptr;
  cudaMalloc3DArray(&array, &format, make_cudaExtent(NX, NY, NZ));
  for (int z = 0; z < NZ; ++z) {
    cudaMemcpy3DParms copy = {0};
    copy.srcPtr = make_cudaPitchedPtr(const_cast<short *>(slices.at(z).data()), NX * sizeof(short), NX, NY);
    copy.dstArray = array;
    copy.dstPos = make_cudaPos(0, 0, z);
    copy.extent = make_cudaExtent(NX, NY, 1);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
  }
  return array;
}

void projectSeries(const std::vector<std::vector<short>> &slices, short *d_image) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = uploadSeries(slices);
  cudaTextureDesc desc = {};
  for (auto &mode : desc.addressMode) mode = cudaAddressModeClamp;
  cudaTextureObject_t volume;
  cudaCreateTextureObject(&volume, &res, &desc, nullptr);
  maximumProjection<<<dim3(NX / 16, NY / 16), dim3(16, 16)>>>(volume, d_image);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(volume);
  cudaFreeArray(res.res.array.array);
}
