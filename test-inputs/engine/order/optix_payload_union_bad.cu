// A hit program writes what it fetches, through a payload that is split by a union.
// static-only: it needs OptiX
#include "stages.h"

struct Params {
  float *image;
  OptixTraversableHandle scene;
};
extern "C" __constant__ Params params;

struct alignas(OPTIX_SBT_RECORD_ALIGNMENT) Record {
  char header[OPTIX_SBT_RECORD_HEADER_SIZE];
  cudaTextureObject_t albedo;
};

struct Ray {
  float *pixel;
  int bounces;
};
union Payload {
  Ray *ray;
  uint2 halves;
};

extern "C" __global__ void __raygen__render() {
  Ray ray = {params.image + optixGetLaunchIndex().x, 0};
  Payload payload = {&ray};
  unsigned first = payload.halves.x, second = payload.halves.y;
  optixTrace(params.scene, float3{}, float3{}, 0.f, 1e9f, 0.f, 1, 0, 0, 1, 0, first, second);
}

extern "C" __global__ void __closesthit__shade() {
  Payload payload;
  payload.halves.x = optixGetPayload_0();
  payload.halves.y = optixGetPayload_1();
  Ray *ray = payload.ray;
  auto *albedo = (const cudaTextureObject_t *)optixGetSbtDataPointer();
  *ray->pixel = tex1Dfetch<float>(*albedo, n - 1 - optixGetLaunchIndex().x);
  ray->bounces++;
}

template <class T> CUdeviceptr upload(const T &host) {
  void *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, &host, sizeof host, cudaMemcpyHostToDevice);
  return (CUdeviceptr)device;
}

void render(OptixDeviceContext context, OptixPipeline pipeline, OptixTraversableHandle scene) {
  OptixProgramGroupDesc described[2] = {};
  described[0].kind = OPTIX_PROGRAM_GROUP_KIND_RAYGEN;
  described[0].raygen.entryFunctionName = "__raygen__render";
  described[1].kind = OPTIX_PROGRAM_GROUP_KIND_HITGROUP;
  described[1].hitgroup.entryFunctionNameCH = "__closesthit__shade";
  OptixProgramGroup groups[2];
  optixProgramGroupCreate(context, described, 2, nullptr, nullptr, nullptr, groups);

  float *image = zeros();
  Record first = {}, hit = {{}, viewOf(image)};
  optixSbtRecordPackHeader(groups[0], &first);
  optixSbtRecordPackHeader(groups[1], &hit);
  OptixShaderBindingTable table = {};
  table.raygenRecord = upload(first);
  table.hitgroupRecordBase = upload(hit);
  table.hitgroupRecordStrideInBytes = sizeof hit;
  table.hitgroupRecordCount = 1;
  optixLaunch(pipeline, 0, upload(Params{image, scene}), sizeof(Params), &table, n, 1, 1); // expect: texture-write-read
}
