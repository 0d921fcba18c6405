#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {

static thread_local bool IsInside;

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
    : Chosen(Chosen), Out(Chosen),
      State(Out, Chosen.Enabled, [this] { return Out.Traces.capture(); }),
      Results(*this), Included(Chosen.Included), Excluded(Chosen.Excluded) {}

bool Session::exclude(const std::string &Symbol, StreamId Stream) {
  if (Included.empty() && Excluded.empty())
    return false;
  const auto Matches =
      [&, Name = readableName(Symbol)](const KernelFilter &Filter) {
        return Filter.matches(Symbol) || Filter.matches(Name);
      };
  if (!Matches(Excluded) && (Included.empty() || Matches(Included)))
    return false;
  Out.count(Out.siteHere(readableName(Symbol)), {}, Coverage::Excluded);
  State.unknownWork(Stream);
  return true;
}

void Session::skipLaunch(const std::string &Symbol, const std::string &Why,
                         StreamId Stream) {
  const std::string Name = readableName(Symbol);
  Out.count(Out.siteHere(Name), {}, Coverage::Unchecked);
  Out.gap(Why, Name);
  State.unknownWork(Stream);
}

void Session::skipOpaqueWork(const std::string &Symbol,
                             const std::string &Why) {
  skipLaunch(Symbol, Why, LegacyStream);
  State.Order.hostWaitsForAll();
}

void Session::forgetMemory(uint64_t Base) {
  if (const MemoryPtr M = State.Memories.memoryAt(Base))
    Results.waitForReaders(M->whole());
  State.Memories.free(Base);
}

bool Session::freeShadows(ContextId Context) {
  Workspace &W = Devices.workspace(Context);
  if (!W.hasShadows() || !Devices.becomesIdle(Context))
    return false;
  Results.poll();
  W.freeUnusedShadows();
  return true;
}

void Session::endContext(ContextId Context, bool IsReset) {
  ++State.Version;
  Routines.clear();
  Results.waitFor(Context);
  Results.abandon(Context, "its context ended before it did");
  std::erase_if(Graphs.Replays,
                [&](const auto &G) { return G.second->Context == Context; });
  State.endContext(Context, IsReset);
  std::erase_if(References, [&](const auto &R) {
    return !State.Textures.findReference(R.first);
  });
  Code.endContext(Context);
  Devices.endContext(Context);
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
    return Given == CU_STREAM_LEGACY ? LegacyStream
                                     : S.Devices.idOfStream(Given);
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

void Call::requireRoom(CUstream Given, size_t MostDue) const {
  if (!LaunchTurns::isOwn())
    throw Unsupported("another thread's launch call did not return");
  if (CUcontext Owner = nullptr;
      cuStreamGetCtx(stream(Given), &Owner) || Owner != Data.context)
    throw Unsupported("its stream is not of the current context");
  if (!S.Results.waitForRoom(context(), streamId(Given), MostDue))
    throw Unsupported("its stream was held with many checked launches queued");
}

} // namespace ttidy::sanitizer
