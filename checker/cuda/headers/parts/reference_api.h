// The C functions on references. Removed in CUDA 12.
#pragma once

__TT_BEGIN_C
cudaError_t cudaBindTexture(size_t *, const textureReference *, const void *,
                            const struct cudaChannelFormatDesc *,
                            size_t __TT_DEFAULT(UINT_MAX));
cudaError_t cudaBindTexture2D(size_t *, const textureReference *, const void *,
                              const struct cudaChannelFormatDesc *, size_t,
                              size_t, size_t);
cudaError_t cudaBindTextureToArray(const textureReference *, cudaArray_const_t,
                                   const struct cudaChannelFormatDesc *);
cudaError_t
cudaBindTextureToMipmappedArray(const textureReference *,
                                cudaMipmappedArray_const_t,
                                const struct cudaChannelFormatDesc *);
cudaError_t cudaBindSurfaceToArray(const surfaceReference *, cudaArray_const_t,
                                   const struct cudaChannelFormatDesc *);
cudaError_t cudaUnbindTexture(const textureReference *);
cudaError_t cudaGetTextureAlignmentOffset(size_t *, const textureReference *);
cudaError_t cudaGetTextureReference(const textureReference **, const void *);
cudaError_t cudaGetSurfaceReference(const surfaceReference **, const void *);
__TT_END_C
