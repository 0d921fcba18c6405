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
typedef unsigned OptixVisibilityMask;
enum OptixRayFlags {
  OPTIX_RAY_FLAG_NONE = 0,
  OPTIX_RAY_FLAG_DISABLE_ANYHIT = 1,
  OPTIX_RAY_FLAG_ENFORCE_ANYHIT = 2,
  OPTIX_RAY_FLAG_TERMINATE_ON_FIRST_HIT = 4,
  OPTIX_RAY_FLAG_DISABLE_CLOSESTHIT = 8,
  OPTIX_RAY_FLAG_CULL_BACK_FACING_TRIANGLES = 16,
  OPTIX_RAY_FLAG_CULL_FRONT_FACING_TRIANGLES = 32
};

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
#define __TT_RAY                                                               \
  OptixTraversableHandle, float3, float3, float, float, float, unsigned,       \
      unsigned, unsigned, unsigned, unsigned, _Payload &...
template <class... _Payload> __device__ void optixTrace(__TT_RAY);
template <class... _Payload> __device__ void optixTrace(unsigned, __TT_RAY);
#define __TT_PAYLOAD(_Number)                                                  \
  __device__ unsigned optixGetPayload_##_Number();                             \
  __device__ void optixSetPayload_##_Number(unsigned);
#define __TT_FIVE_PAYLOADS(_Tens, _A, _B, _C, _D, _E)                          \
  __TT_PAYLOAD(_Tens##_A)                                                      \
  __TT_PAYLOAD(_Tens##_B)                                                      \
  __TT_PAYLOAD(_Tens##_C) __TT_PAYLOAD(_Tens##_D) __TT_PAYLOAD(_Tens##_E)
#define __TT_TEN_PAYLOADS(_Tens)                                               \
  __TT_FIVE_PAYLOADS(_Tens, 0, 1, 2, 3, 4)                                     \
  __TT_FIVE_PAYLOADS(_Tens, 5, 6, 7, 8, 9)
__TT_TEN_PAYLOADS()
__TT_TEN_PAYLOADS(1)
__TT_TEN_PAYLOADS(2)
__TT_PAYLOAD(30)
__TT_PAYLOAD(31)

// What a program asks of its ray and of its hit.
__device__ float3 optixGetWorldRayOrigin(), optixGetWorldRayDirection(),
    optixGetObjectRayOrigin(), optixGetObjectRayDirection();
__device__ float optixGetRayTmin(), optixGetRayTmax(), optixGetRayTime();
__device__ float2 optixGetTriangleBarycentrics();
__device__ unsigned optixGetPrimitiveIndex(), optixGetInstanceId(),
    optixGetInstanceIndex(), optixGetSbtGASIndex(), optixGetHitKind(),
    optixGetRayFlags(), optixGetRayVisibilityMask();
__device__ bool optixIsFrontFaceHit(), optixIsBackFaceHit(),
    optixIsTriangleHit(), optixIsTriangleFrontFaceHit(),
    optixIsTriangleBackFaceHit();
__device__ float3 optixTransformPointFromObjectToWorldSpace(float3),
    optixTransformVectorFromObjectToWorldSpace(float3),
    optixTransformNormalFromObjectToWorldSpace(float3),
    optixTransformPointFromWorldToObjectSpace(float3),
    optixTransformVectorFromWorldToObjectSpace(float3),
    optixTransformNormalFromWorldToObjectSpace(float3);
__device__ void optixTerminateRay(), optixIgnoreIntersection();
template <class... _Attributes>
__device__ bool optixReportIntersection(float, unsigned, _Attributes...);
template <class _Result, class... _Args>
__device__ _Result optixDirectCall(unsigned, _Args...);
template <class _Result, class... _Args>
__device__ _Result optixContinuationCall(unsigned, _Args...);
#endif
