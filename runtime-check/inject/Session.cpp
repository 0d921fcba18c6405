#include "runtime-check/inject/Session.h"
#include <thread>

namespace ttidy::sanitizer {

static thread_local bool IsInside, HasTurn;

OwnCalls::OwnCalls(Session &S) {
  if (!S.IsForked && !std::exchange(IsInside, true))
    Locked = std::unique_lock(S.Lock);
}

OwnCalls::~OwnCalls() {
  if (*this)
    IsInside = false;
  errno = Errno;
}

bool OwnCalls::areInProgress() { return IsInside; }

Session::Session(const Settings &Chosen)
    : Chosen(Chosen), Included(Chosen.Included), Excluded(Chosen.Excluded),
      Log(Chosen.JournalPath),
      State(*this, Chosen.Enabled, [this] { return Traces.capture(); }),
      Results(*this) {}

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

void Session::gap(const std::string &Text, const std::string &Kernel) {
  const auto [At, IsNew] = Records.try_emplace(concat(Text, "\n", Kernel));
  if (!IsNew)
    Log.repeat(At->second);
  else if (Kernel.empty())
    At->second = Log.add(Gap{Text});
  else
    At->second = Log.add(Gap{Text, 1, {Kernel}});
}

void Session::count(std::optional<Coverage> From, std::optional<Coverage> To) {
  if (To)
    Log.count(static_cast<Tally>(*To));
  if (From)
    Log.count(static_cast<Tally>(*From), -1);
}

void Session::lose(std::string_view Why) {
  Log.count(Tally::LostCalls);
  gap(concat("a CUDA call could not be followed: ", Why), "");
}

bool Session::exclude(const std::string &Symbol, StreamId Stream) {
  if (Included.empty() && Excluded.empty())
    return false;
  const auto Matches =
      [&, Name = readableName(Symbol)](const KernelFilter &Filter) {
        return Filter.matches(Symbol) || Filter.matches(Name);
      };
  if (!Matches(Excluded) && (Included.empty() || Matches(Included)))
    return false;
  Log.count(Tally::Excluded);
  State.unknownWork(Stream);
  return true;
}

void Session::skipLaunch(const std::string &Symbol, const std::string &Why,
                         StreamId Stream) {
  Log.count(Tally::Unchecked);
  gap(Why, readableName(Symbol));
  State.unknownWork(Stream);
}

void Session::skipOpaqueWork(const std::string &Symbol,
                             const std::string &Why) {
  skipLaunch(Symbol, Why, LegacyStream);
  State.Order.hostWaitsForAll();
}

void Session::forgetMemory(uint64_t Base) {
  if (const MemoryPtr M = State.memoryAt(Base))
    Results.waitForReaders(M->whole());
  State.free(Base);
}

CUresult Session::queryStreams(ContextId Context) {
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
  for (const auto &[Stream, Owner] : Streams)
    if (!Result && Owner == Context)
      Result = Query(Stream);
  return Result;
}

bool Session::becomesIdle(ContextId Context) {
  const auto End = std::chrono::steady_clock::now() + Patience;
  // Other threads stop at their next call, since we hold the lock.
  while (Queuing || queryStreams(Context) == CUDA_ERROR_NOT_READY) {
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

void Session::requireIdle(ContextId Context) {
  if (!becomesIdle(Context))
    throw Unsupported("the GPU stayed busy, and code for checking it can be "
                      "loaded only while the GPU is idle");
}

bool Session::freeShadows(ContextId Context) {
  Workspace &W = Workspaces[Context];
  if (!W.hasShadows() || !becomesIdle(Context))
    return false;
  Results.poll();
  W.freeUnusedShadows();
  return true;
}

void Session::endTurn() {
  if (std::exchange(HasTurn, false))
    Turn.unlock();
}

void Session::endContext(ContextId Context, bool IsReset) {
  forgetRoutines();
  Results.waitFor(Context);
  Results.abandon(Context, "its context ended before it did");
  std::erase_if(Graphs,
                [&](const auto &G) { return G.second->Context == Context; });
  std::erase_if(Streams, [&](const auto &S) { return S.second == Context; });
  HeldContexts.erase(Context);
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

Caller Call::caller() const {
  // The system's numbers for threads are used again.
  static std::atomic<uint64_t> Last = 0;
  static thread_local const uint64_t Thread = ++Last;
  CUdevice Device = 0;
  cuCtxGetDevice(&Device);
  return {Thread, Device};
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

void Call::takeTurn() const {
  HasTurn = S.Turn.try_lock();
  if (!HasTurn && !S.TurnIsStuck) {
    Locked.unlock();
    HasTurn = S.Turn.try_lock_for(2 * Patience);
    Locked.lock();
  }
  S.TurnIsStuck = !HasTurn;
}

void Call::requireRoom(CUstream Given, size_t MostDue) const {
  if (!HasTurn)
    throw Unsupported("another thread's launch call did not return");
  if (CUcontext Owner = nullptr;
      cuStreamGetCtx(stream(Given), &Owner) || Owner != Data.context)
    throw Unsupported("its stream is not of the current context");
  if (!S.Results.waitForRoom(context(), streamId(Given), MostDue))
    throw Unsupported("its stream was held with many checked launches queued");
}

} // namespace ttidy::sanitizer
