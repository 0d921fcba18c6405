// The reference types, with the fields and layout that they had in CUDA 11.
#ifndef TEXTURE_REFERENCES_TYPES_H
#define TEXTURE_REFERENCES_TYPES_H

#include <cuda_runtime.h>

// NOLINTBEGIN(readability-identifier-naming): CUDA's names.
struct textureReference {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
  int sRGB;
  unsigned maxAnisotropy;
  cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  int disableTrilinearOptimization;
  int __cudaReserved[14];
};

struct surfaceReference {
  cudaChannelFormatDesc channelDesc;
};
// NOLINTEND(readability-identifier-naming)

#ifdef __CUDACC__
// nvcc reads the shape and the read mode from the template arguments, by
// position.
template <class T, int Shape = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct __device_builtin_texture_type__ texture : textureReference {
  __host__ texture(int Normalized = 0,
                   cudaTextureFilterMode Filter = cudaFilterModePoint,
                   cudaTextureAddressMode Address = cudaAddressModeClamp,
                   cudaChannelFormatDesc Format = cudaCreateChannelDesc<T>()) {
    normalized = Normalized;
    filterMode = Filter;
    for (cudaTextureAddressMode &Axis : addressMode)
      Axis = Address;
    channelDesc = Format;
  }
};

template <class T, int Shape = cudaSurfaceType1D>
struct __device_builtin_surface_type__ surface : surfaceReference {
  __host__ surface(cudaChannelFormatDesc Format = cudaCreateChannelDesc<T>()) {
    channelDesc = Format;
  }
};
#endif

#endif // TEXTURE_REFERENCES_TYPES_H
