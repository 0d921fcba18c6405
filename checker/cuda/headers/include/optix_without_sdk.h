// What the models need of OptiX, for a program whose SDK is missing. Its other
// names get stand-ins.
#pragma once

#include <cuda.h>
#include <cuda_runtime.h>

#define OPTIX_SBT_RECORD_HEADER_SIZE 32
#define OPTIX_SBT_RECORD_ALIGNMENT 16

typedef struct __tt_optix_pipeline *OptixPipeline;
typedef struct __tt_optix_module *OptixModule;
typedef struct __tt_optix_context *OptixDeviceContext;
typedef struct __tt_optix_group *OptixProgramGroup;
typedef unsigned long long OptixTraversableHandle;
typedef int OptixResult;
enum { OPTIX_SUCCESS };

enum OptixProgramGroupKind {
  OPTIX_PROGRAM_GROUP_KIND_RAYGEN = 0x2421,
  OPTIX_PROGRAM_GROUP_KIND_MISS,
  OPTIX_PROGRAM_GROUP_KIND_EXCEPTION,
  OPTIX_PROGRAM_GROUP_KIND_HITGROUP,
  OPTIX_PROGRAM_GROUP_KIND_CALLABLES
};

#define __TT_PROGRAM(_Suffix)                                                  \
  OptixModule module##_Suffix;                                                 \
  const char *entryFunctionName##_Suffix;
struct OptixProgramGroupDesc {
  OptixProgramGroupKind kind;
  unsigned flags;
  union {
    struct {
      __TT_PROGRAM(CH) __TT_PROGRAM(AH) __TT_PROGRAM(IS)
    } hitgroup;
    struct {
      __TT_PROGRAM(DC) __TT_PROGRAM(CC)
    } callables;
    struct {
      __TT_PROGRAM()
    } raygen, miss, exception;
  };
};

#define __TT_RECORDS(_Kind)                                                    \
  CUdeviceptr _Kind##RecordBase;                                               \
  unsigned _Kind##RecordStrideInBytes, _Kind##RecordCount;
struct OptixShaderBindingTable {
  CUdeviceptr raygenRecord, exceptionRecord;
  __TT_RECORDS(miss) __TT_RECORDS(hitgroup) __TT_RECORDS(callables)
};

int optixProgramGroupCreate(OptixDeviceContext, const OptixProgramGroupDesc *,
                            unsigned, const void *, char *, size_t *,
                            OptixProgramGroup *);
int optixSbtRecordPackHeader(OptixProgramGroup, void *);
int optixLaunch(OptixPipeline, CUstream, CUdeviceptr, size_t,
                const OptixShaderBindingTable *, unsigned, unsigned, unsigned);

struct __tt_optix_entry {
  template <class... _Args> int operator()(_Args...) const;
};
struct OptixFunctionTable {
  decltype(::optixProgramGroupCreate) *optixProgramGroupCreate;
  decltype(::optixSbtRecordPackHeader) *optixSbtRecordPackHeader;
  decltype(::optixLaunch) *optixLaunch;
  __tt_optix_entry optixDeviceContextCreate, optixDeviceContextDestroy,
      optixDeviceContextGetProperty, optixModuleCreate,
      optixModuleCreateFromPTX, optixModuleDestroy, optixPipelineCreate,
      optixPipelineDestroy, optixPipelineSetStackSize, optixProgramGroupDestroy,
      optixProgramGroupGetStackSize, optixAccelComputeMemoryUsage,
      optixAccelBuild, optixAccelCompact;
};

#ifdef __CUDACC__
__device__ uint3 optixGetLaunchIndex(), optixGetLaunchDimensions();
__device__ CUdeviceptr optixGetSbtDataPointer();
template <class... _Args> __device__ void optixTrace(_Args &&...);
template <class _Result, class... _Args>
__device__ _Result optixDirectCall(unsigned, _Args...);
template <class _Result, class... _Args>
__device__ _Result optixContinuationCall(unsigned, _Args...);
#endif
