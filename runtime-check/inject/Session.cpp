#include "runtime-check/inject/Session.h"
#include <atomic>

namespace ttidy::sanitizer {

Session::Session(const Settings &Chosen)
    : Chosen(Chosen), Included(Chosen.Included), Excluded(Chosen.Excluded),
      Log(Chosen.JournalPath),
      State(*this, Chosen.Enabled, [this] { return Traces.capture(); }) {}

void Session::report(Finding F) {
  const auto Name = [&](Note &N) {
    if (N.Stack)
      N.Frames = Traces.framesOf(N.Stack, KernelLaunchedAt[N.Stack]);
  };
  Name(F.Warning);
  for (Note &N : F.Notes)
    Name(N);
  const auto [At, IsNew] = Records.try_emplace(siteKey(F));
  if (IsNew)
    At->second = Log.add(F);
  else
    Log.repeat(At->second);
}

void Session::gap(const std::string &Text) {
  const auto [At, IsNew] = Records.try_emplace(Text);
  if (IsNew)
    At->second = Log.add(Gap{Text});
  else
    Log.repeat(At->second);
}

void Session::endContext(ContextId Context, bool IsReset) {
  State.endContext(Context, IsReset);
  std::erase_if(References,
                [&](const auto &R) { return !State.findReference(R.first); });
  Code.endContext(Context);
  Workspaces.erase(Context);
  Limits.erase(Context);
}

const CudaLimits &Session::limitsOf(ContextId Context) {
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
      {L.Array[2][2], CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH}};
  for (const auto &[Field, Name] : Attributes)
    if (int Value = 0; !cuDeviceGetAttribute(&Value, Name, Device) && Value > 0)
      Field = Value;
  return L;
}

StreamId Call::streamId(CUstream Given) const {
  Given = stream(Given);
  if (Given != CU_STREAM_PER_THREAD)
    return Given == CU_STREAM_LEGACY ? LegacyStream : idOf(Given);
  // Odd, so that it is no handle.
  static std::atomic<StreamId> Last = 1;
  static thread_local const StreamId Own = Last += 2;
  return Own;
}

bool Call::isCapturing(CUstream Given) const {
  CUstreamCaptureStatus Status = CU_STREAM_CAPTURE_STATUS_NONE;
  return streamId(Given) != LegacyStream &&
         !cuStreamIsCapturing(stream(Given), &Status) &&
         Status != CU_STREAM_CAPTURE_STATUS_NONE;
}

} // namespace ttidy::sanitizer
