// Streams, events and waits.
#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {

template <typename Parameters> static void create(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  unsigned Flags = 0;
  cuStreamGetFlags(*P.phStream, &Flags);
  CUcontext Owner = nullptr;
  cuStreamGetCtx(*P.phStream, &Owner);
  C.S.State.Order.create(C.S.Devices.addStream(*P.phStream, idOf(Owner)),
                         !(Flags & CU_STREAM_NON_BLOCKING));
}

static void destroy(const Call &C) {
  CUstream Stream = C.parameters<cuStreamDestroy_v2_params>().hStream;
  // The driver refuses to destroy its own streams.
  if (!Stream || Stream == CU_STREAM_LEGACY || Stream == CU_STREAM_PER_THREAD)
    return;
  C.S.State.Order.destroy(C.streamId(Stream));
  C.S.Devices.removeStream(Stream);
}

template <typename Parameters> static void recordContext(const Call &C) {
  C.S.State.Order.recordAll(idOf(C.parameters<Parameters>().hEvent));
}

template <typename Parameters> static void record(const Call &C) {
  ++C.S.State.Copies.TimingPoints;
  if (const auto &P = C.parameters<Parameters>(); !C.isCapturing(P.hStream))
    C.S.State.Order.record(idOf(P.hEvent), C.streamId(P.hStream));
}

template <typename Parameters> static void waitForStream(const Call &C) {
  ++C.S.State.Copies.TimingPoints;
  C.S.State.Order.hostWaitsForStream(
      C.streamId(C.parameters<Parameters>().hStream));
}

template <typename Parameters> static void waitForEvent(const Call &C) {
  C.S.State.Order.hostWaitsForEvent(idOf(C.parameters<Parameters>().hEvent));
}

/// Also stands for the waits that we can't follow: too much order only hides a
/// race, while too little invents one.
static void waitForAll(const Call &C) { C.S.State.Order.hostWaitsForAll(); }

static constexpr Handler Handlers[] = {
    {"cuStreamCreate", Phase::OnSuccess, create<cuStreamCreate_params>},
    {"cuStreamCreateWithPriority", Phase::OnSuccess,
     create<cuStreamCreateWithPriority_params>},
    {"cuStreamDestroy_v2", Phase::Before, destroy},
#if CUDA_VERSION >= 12050
    {"cuGreenCtxStreamCreate", Phase::OnSuccess,
     create<cuGreenCtxStreamCreate_params>},
    {"cuCtxRecordEvent", Phase::OnSuccess,
     recordContext<cuCtxRecordEvent_params>},
#endif
    {"cuGreenCtxRecordEvent", Phase::OnSuccess,
     recordContext<cuGreenCtxRecordEvent_params>},
    {"cuGreenCtxWaitEvent", Phase::OnSuccess, waitForAll},
    {"cuEventRecord", Phase::OnSuccess, record<cuEventRecord_params>},
    {"cuEventRecordWithFlags", Phase::OnSuccess,
     record<cuEventRecordWithFlags_params>},
    {"cuEventDestroy_v2", Phase::Before,
     [](const Call &C) {
       C.S.State.Order.forgetEvent(
           idOf(C.parameters<cuEventDestroy_v2_params>().hEvent));
     }},
    {"cuStreamWaitEvent", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuStreamWaitEvent_params>();
       C.S.State.Order.streamWaits(C.streamId(P.hStream), idOf(P.hEvent));
     }},
    {"cuStreamSynchronize", Phase::OnSuccess,
     waitForStream<cuStreamSynchronize_params>},
    {"cuStreamQuery", Phase::OnSuccess, waitForStream<cuStreamQuery_params>},
    {"cuEventSynchronize", Phase::OnSuccess,
     waitForEvent<cuEventSynchronize_params>},
    {"cuEventQuery", Phase::OnSuccess, waitForEvent<cuEventQuery_params>},
    {"cuCtxSynchronize*", Phase::OnSuccess,
     [](const Call &C) {
       ++C.S.State.Copies.TimingPoints;
       waitForAll(C);
     }},
    {"cuCtxWaitEvent", Phase::OnSuccess, waitForAll},
    {"cuStreamWaitValue*", Phase::OnSuccess, waitForAll},
    {"cuStreamBatchMemOp*", Phase::OnSuccess, waitForAll},
    {"cuWaitExternalSemaphoresAsync", Phase::OnSuccess, waitForAll},
    {"cuLaunchHostFunc*", Phase::OnSuccess, waitForAll},
    {"cuStreamAddCallback", Phase::OnSuccess, waitForAll},
};

std::span<const Handler> streamHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
