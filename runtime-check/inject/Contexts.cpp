#include "runtime-check/inject/Contexts.h"
#include <thread>

namespace ttidy::sanitizer {

StreamId Contexts::addStream(CUstream Handle, ContextId Context) {
  // Even, unlike the ids of per-thread streams.
  return (Streams[Handle] = {LastStream += 2, Context}).Id;
}

StreamId Contexts::idOfStream(CUstream Handle) const {
  const auto Known = Streams.find(Handle);
  return Known == Streams.end() ? idOf(Handle) : Known->second.Id;
}

void Contexts::endContext(ContextId Context) {
  std::erase_if(Streams,
                [&](const auto &S) { return S.second.Context == Context; });
  HeldContexts.erase(Context);
  Workspaces.erase(Context);
  Limits.erase(Context);
}

CUresult Contexts::queryStreams(ContextId Context) {
  const RelaxedCapture Relaxed;
  // Querying a stream would end its capture.
  const auto Query = [](CUstream Stream) {
    CUstreamCaptureStatus Status = CU_STREAM_CAPTURE_STATUS_NONE;
    const CUresult Asked = cuStreamIsCapturing(Stream, &Status);
    return Asked == CUDA_ERROR_STREAM_CAPTURE_IMPLICIT || Status ? CUDA_SUCCESS
           : Asked ? Asked
                   : cuStreamQuery(Stream);
  };
  // This one answers for the per-thread streams too.
  CUresult Result = Query(CU_STREAM_LEGACY);
  for (const auto &[Stream, Known] : Streams)
    if (!Result && Known.Context == Context)
      Result = Query(Stream);
  return Result;
}

bool Contexts::becomesIdle(ContextId Context) {
  const auto End = std::chrono::steady_clock::now() + Patience;
  // Other threads stop at their next call, since we hold the lock.
  while (Turns.Queuing || queryStreams(Context) == CUDA_ERROR_NOT_READY) {
    if (HeldContexts.contains(Context) ||
        std::chrono::steady_clock::now() > End) {
      HeldContexts.insert(Context);
      return false;
    }
    std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
  HeldContexts.erase(Context);
  return true;
}

void Contexts::requireIdle(ContextId Context) {
  if (!becomesIdle(Context))
    throw Unsupported("the GPU stayed busy, and code for checking it can be "
                      "loaded only while the GPU is idle");
}

const CudaLimits &Contexts::limitsOf(ContextId Context) {
  const auto [At, IsNew] = Limits.try_emplace(Context);
  CudaLimits &L = At->second;
  CUdevice Device = 0;
  if (!IsNew || cuCtxGetDevice(&Device))
    return L;
  const std::pair<int64_t &, CUdevice_attribute> Attributes[] = {
      {L.BaseAlignment, CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT},
      {L.PitchAlignment, CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT},
      {L.LinearTexels, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH},
      {L.Pitched[0], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH},
      {L.Pitched[1], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT},
      {L.Array[0][0], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH},
      {L.Array[1][0], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH},
      {L.Array[1][1], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT},
      {L.Array[2][0], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH},
      {L.Array[2][1], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT},
      {L.Array[2][2], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH},
      {L.VolumeAlternative[0],
       CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE},
      {L.VolumeAlternative[1],
       CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE},
      {L.VolumeAlternative[2],
       CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE},
      {L.Layers, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS},
      {L.LayerSide, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH},
      {L.Pitch, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH}};
  for (const auto &[Field, Name] : Attributes)
    if (int Value = 0; !cuDeviceGetAttribute(&Value, Name, Device) && Value > 0)
      Field = Value;
  return L;
}

} // namespace ttidy::sanitizer
