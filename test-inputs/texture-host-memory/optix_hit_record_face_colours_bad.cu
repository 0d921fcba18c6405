// The hit group's record carries a texture that is made on the mesh's host vector.
// static-only: it needs OptiX
#include <cuda_runtime.h>
#include <vector>

struct LaunchParams { unsigned *pixels; OptixTraversableHandle scene; };
struct HitData { cudaTextureObject_t faceColours; };
template <typename T> struct Record {
  __align__(OPTIX_SBT_RECORD_ALIGNMENT) char header[OPTIX_SBT_RECORD_HEADER_SIZE];
  T data;
};
extern "C" {
__constant__ LaunchParams launchParams;
}

extern "C" __global__ void __closesthit__flat() {
  const HitData *hit = reinterpret_cast<const HitData *>(optixGetSbtDataPointer());
  optixSetPayload_0(tex1Dfetch<unsigned>(hit->faceColours, optixGetPrimitiveIndex()));
}

extern "C" __global__ void __raygen__ortho() {
  const uint3 i = optixGetLaunchIndex();
  unsigned colour = 0;
  optixTrace(launchParams.scene, make_float3(i.x, i.y, 10.f), make_float3(0, 0, -1), 0.f, 100.f, 0.f, 255,
             OPTIX_RAY_FLAG_DISABLE_ANYHIT, 0, 1, 0, colour);
  launchParams.pixels[i.y * optixGetLaunchDimensions().x + i.x] = colour;
}

template <typename T> static T *upload(const T *host, size_t count) {
  T *device = nullptr;
  cudaMalloc(&device, count * sizeof(T));
  cudaMemcpy(device, host, count * sizeof(T), cudaMemcpyHostToDevice);
  return device;
}

void drawFaceIds(OptixPipeline pipeline, OptixProgramGroup hitGroup, OptixShaderBindingTable sbt,
                 OptixTraversableHandle scene, unsigned faces, unsigned *d_pixels) {
  std::vector<unsigned> colours(faces);
  for (unsigned f = 0; f < faces; ++f) colours[f] = f * 2654435761u | 0xff000000u;
  unsigned *d_colours = upload(colours.data(), colours.size());

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = colours.data();
  res.res.linear.desc = cudaCreateChannelDesc<unsigned>();
  res.res.linear.sizeInBytes = colours.size() * sizeof(unsigned);
  cudaTextureDesc desc = {};
  Record<HitData> record = {};
  optixSbtRecordPackHeader(hitGroup, &record);
  cudaCreateTextureObject(&record.data.faceColours, &res, &desc, nullptr); // expect: texture-host-memory

  Record<HitData> *d_record = upload(&record, 1);
  sbt.hitgroupRecordBase = reinterpret_cast<CUdeviceptr>(d_record);
  sbt.hitgroupRecordStrideInBytes = sizeof(record);
  sbt.hitgroupRecordCount = 1;
  const LaunchParams lp = {d_pixels, scene};
  LaunchParams *d_lp = upload(&lp, 1);
  optixLaunch(pipeline, nullptr, reinterpret_cast<CUdeviceptr>(d_lp), sizeof(lp), &sbt, 512, 512, 1);
  cudaDeviceSynchronize();

  cudaDestroyTextureObject(record.data.faceColours);
  cudaFree(d_lp);
  cudaFree(d_record);
  cudaFree(d_colours);
}
