// Packed rows of three floats a pixel are the pitch, which is aligned only if the width is a multiple of 8.
// static-only: a library, with no main
#include <cuda.h>

__global__ void shiftLeft(CUtexObject picture, float *out, int floats) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x < floats)
    out[blockIdx.y * floats + x] = tex2D<float>(picture, x + 3.5f, blockIdx.y + 0.5f);
}

static CUtexObject viewOf(CUdeviceptr pixels, size_t floats, size_t rows) {
  CUDA_RESOURCE_DESC resource = {};
  resource.resType = CU_RESOURCE_TYPE_PITCH2D;
  resource.res.pitch2D = {pixels, CU_AD_FORMAT_FLOAT, 1, floats, rows, floats * sizeof(float)};
  CUDA_TEXTURE_DESC sampler = {};
  sampler.addressMode[0] = sampler.addressMode[1] = CU_TR_ADDRESS_MODE_BORDER;
  CUtexObject view;
  cuTexObjectCreate(&view, &resource, &sampler, nullptr); // expect: texture-alignment
  return view;
}

bool shiftPicture(CUdeviceptr pixels, float *out, unsigned width, unsigned height) {
  CUtexObject picture = viewOf(pixels, (size_t)width * 3, height);
  shiftLeft<<<dim3((width * 3 + 127) / 128, height), 128>>>(picture, out, width * 3);
  cuCtxSynchronize();
  cuTexObjectDestroy(picture);
  return true;
}
