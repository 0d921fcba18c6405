// The ray generation record carries a texture on the host's array of beam angles, not on the uploaded copy.
// static-only: it needs OptiX
#include <cuda_runtime.h>
#include <array>
#include <stdexcept>

#define OPTIX_CHECK(call) \
  do { if ((call) != OPTIX_SUCCESS) throw std::runtime_error(#call); } while (0)

struct SensorData {
  OptixTraversableHandle scene;
  cudaTextureObject_t elevation;
  float *range;
};

template <typename T> struct Record {
  __align__(OPTIX_SBT_RECORD_ALIGNMENT) char header[OPTIX_SBT_RECORD_HEADER_SIZE];
  T data;
};

extern "C" __global__ void __raygen__sweep() {
  const SensorData *sensor = reinterpret_cast<const SensorData *>(optixGetSbtDataPointer());
  const uint3 idx = optixGetLaunchIndex(), dim = optixGetLaunchDimensions();
  const float el = tex1Dfetch<float>(sensor->elevation, idx.y), az = 6.2831853f * idx.x / dim.x;
  unsigned distance = 0;
  optixTrace(sensor->scene, make_float3(0, 0, 1.8f), make_float3(cosf(el) * cosf(az), cosf(el) * sinf(az), sinf(el)),
             0.1f, 120.f, 0.f, OptixVisibilityMask(255), OPTIX_RAY_FLAG_DISABLE_ANYHIT, 0, 1, 0, distance);
  sensor->range[idx.y * dim.x + idx.x] = __uint_as_float(distance);
}
extern "C" __global__ void __closesthit__range() { optixSetPayload_0(__float_as_uint(optixGetRayTmax())); }
extern "C" __global__ void __miss__range() { optixSetPayload_0(0u); }

void sweep(OptixPipeline pipeline, OptixProgramGroup raygen, OptixShaderBindingTable sbt, OptixTraversableHandle scene, float *d_range) {
  std::array<float, 64> angles;
  for (size_t beam = 0; beam < angles.size(); ++beam) angles[beam] = -0.43f + 0.0073f * beam;
  float *d_angles;
  cudaMalloc(&d_angles, sizeof(angles));
  cudaMemcpy(d_angles, angles.data(), sizeof(angles), cudaMemcpyHostToDevice);

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = angles.data();
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = sizeof(angles);
  cudaTextureDesc desc = {};
  Record<SensorData> record = {};
  OPTIX_CHECK(optixSbtRecordPackHeader(raygen, &record));
  record.data.scene = scene;
  record.data.range = d_range;
  cudaCreateTextureObject(&record.data.elevation, &res, &desc, nullptr); // expect: texture-host-memory

  void *d_record;
  cudaMalloc(&d_record, sizeof(record));
  cudaMemcpy(d_record, &record, sizeof(record), cudaMemcpyHostToDevice);
  sbt.raygenRecord = reinterpret_cast<CUdeviceptr>(d_record);
  OPTIX_CHECK(optixLaunch(pipeline, 0, 0, 0, &sbt, 2048, 64, 1));
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(record.data.elevation);
  cudaFree(d_record);
  cudaFree(d_angles);
}
