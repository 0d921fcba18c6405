// Gives cudaDeviceProp back the fields that CUDA 13 removed. Old programs read
// them while choosing a device, long before they reach a texture.
//
// The stand-in has the toolkit's layout, with those fields at the end of its
// reserved space, so a class that holds one is the same with and without this
// header.
#ifndef TEXTURE_REFERENCES_DEVICE_PROPERTIES_H
#define TEXTURE_REFERENCES_DEVICE_PROPERTIES_H

#include "Macros.h"

#include <cuda_runtime.h>
#include <string.h> // NOLINT(modernize-deprecated-headers): not <cstring>'s std.

// clang-format off
#define TTIDY_KEPT_FIELDS(F) \
  F(name) F(uuid) F(luid) F(luidDeviceNodeMask) F(totalGlobalMem) \
  F(sharedMemPerBlock) F(regsPerBlock) F(warpSize) F(memPitch) \
  F(maxThreadsPerBlock) F(maxThreadsDim) F(maxGridSize) F(totalConstMem) \
  F(major) F(minor) F(textureAlignment) F(texturePitchAlignment) \
  F(multiProcessorCount) F(integrated) F(canMapHostMemory) F(maxTexture1D) \
  F(maxTexture1DMipmap) F(maxTexture2D) F(maxTexture2DMipmap) \
  F(maxTexture2DLinear) F(maxTexture2DGather) F(maxTexture3D) \
  F(maxTexture3DAlt) F(maxTextureCubemap) F(maxTexture1DLayered) \
  F(maxTexture2DLayered) F(maxTextureCubemapLayered) F(maxSurface1D) \
  F(maxSurface2D) F(maxSurface3D) F(maxSurface1DLayered) \
  F(maxSurface2DLayered) F(maxSurfaceCubemap) F(maxSurfaceCubemapLayered) \
  F(surfaceAlignment) F(concurrentKernels) F(ECCEnabled) F(pciBusID) \
  F(pciDeviceID) F(pciDomainID) F(tccDriver) F(asyncEngineCount) \
  F(unifiedAddressing) F(memoryBusWidth) F(l2CacheSize) \
  F(persistingL2CacheMaxSize) F(maxThreadsPerMultiProcessor) \
  F(streamPrioritiesSupported) F(globalL1CacheSupported) \
  F(localL1CacheSupported) F(sharedMemPerMultiprocessor) \
  F(regsPerMultiprocessor) F(managedMemory) F(isMultiGpuBoard) \
  F(multiGpuBoardGroupID) F(hostNativeAtomicSupported) \
  F(pageableMemoryAccess) F(concurrentManagedAccess) \
  F(computePreemptionSupported) F(canUseHostPointerForRegisteredMem) \
  F(cooperativeLaunch) F(sharedMemPerBlockOptin) \
  F(pageableMemoryAccessUsesHostPageTables) \
  F(directManagedMemAccessFromHost) F(maxBlocksPerMultiProcessor) \
  F(accessPolicyMaxWindowSize) F(reservedSharedMemPerBlock) \
  F(hostRegisterSupported) F(sparseCudaArraySupported) \
  F(hostRegisterReadOnlySupported) F(timelineSemaphoreInteropSupported) \
  F(memoryPoolsSupported) F(gpuDirectRDMASupported) \
  F(gpuDirectRDMAFlushWritesOptions) F(gpuDirectRDMAWritesOrdering) \
  F(memoryPoolSupportedHandleTypes) F(deferredMappingCudaArraySupported) \
  F(ipcEventSupported) F(clusterLaunch) F(unifiedFunctionPointers) \
  F(deviceNumaConfig) F(deviceNumaId) F(mpsEnabled) F(hostNumaId) \
  F(gpuPciDeviceID) F(gpuPciSubsystemID) F(hostNumaMultinodeIpcSupported)

#define TTIDY_REMOVED_FIELDS(F) \
  F(clockRate, ClockRate) \
  F(computeMode, ComputeMode) \
  F(deviceOverlap, GpuOverlap) \
  F(kernelExecTimeoutEnabled, KernelExecTimeout) \
  F(maxTexture1DLinear, MaxTexture1DLinearWidth) \
  F(memoryClockRate, MemoryClockRate) \
  F(singleToDoublePrecisionPerfRatio, SingleToDoublePrecisionPerfRatio)
// clang-format on

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
struct ttidyDeviceProp {
#define TTIDY_KEPT(NAME) decltype(cudaDeviceProp::NAME) NAME;
#define TTIDY_REMOVED(NAME, ATTRIBUTE) int NAME;
  TTIDY_KEPT_FIELDS(TTIDY_KEPT)
  // All that follows the last field above, less that field and the eight below.
  int reserved[(sizeof(cudaDeviceProp) -
                offsetof(cudaDeviceProp, hostNumaMultinodeIpcSupported)) /
                   sizeof(int) -
               9];
  TTIDY_REMOVED_FIELDS(TTIDY_REMOVED)
  int cooperativeMultiDeviceLaunch;
#undef TTIDY_REMOVED
#undef TTIDY_KEPT
};
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

#define TTIDY_SAME_PLACE(NAME)                                                 \
  &&offsetof(ttidyDeviceProp, NAME) == offsetof(cudaDeviceProp, NAME)
static_assert(sizeof(ttidyDeviceProp) ==
                  sizeof(cudaDeviceProp) TTIDY_KEPT_FIELDS(TTIDY_SAME_PLACE),
              "this toolkit's cudaDeviceProp has another layout; define "
              "TEXTURE_REFERENCES_KEEP_DEVICE_PROP");
#undef TTIDY_SAME_PLACE

// Templates, so that a null pointer still goes to the toolkit's functions.
template <class = void>
static inline cudaError_t cudaGetDeviceProperties(ttidyDeviceProp *Properties,
                                                  int Device) {
  cudaDeviceProp Current;
  TTIDY_TRY(cudaGetDeviceProperties(Properties ? &Current : nullptr, Device));
  memcpy(Properties, &Current, sizeof Current);
#define TTIDY_QUERY(NAME, ATTRIBUTE)                                           \
  TTIDY_TRY(cudaDeviceGetAttribute(&Properties->NAME, cudaDevAttr##ATTRIBUTE,  \
                                   Device));
  TTIDY_REMOVED_FIELDS(TTIDY_QUERY)
#undef TTIDY_QUERY
  // Its attribute is gone, like the launch that it promised.
  Properties->cooperativeMultiDeviceLaunch = 0;
  return cudaSuccess;
}

template <class = void>
static inline cudaError_t cudaChooseDevice(int *Device,
                                           const ttidyDeviceProp *Wanted) {
  return cudaChooseDevice(Device,
                          reinterpret_cast<const cudaDeviceProp *>(Wanted));
}

#undef TTIDY_REMOVED_FIELDS
#undef TTIDY_KEPT_FIELDS

#define cudaDeviceProp ttidyDeviceProp

#endif // TEXTURE_REFERENCES_DEVICE_PROPERTIES_H
