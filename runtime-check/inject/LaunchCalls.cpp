// Direct launches. One that needs checking gets a helper kernel on each side,
// and may run as the kernel's checked copy or after its scouts. It is never
// waited for.
#include "runtime-check/inject/Session.h"
#include "runtime-check/model/Repeats.h"
#include <algorithm>

namespace ttidy::sanitizer {
namespace {

/// The parameters of a launch call that we may change.
struct Target {
  CUfunction &Function;
  void **&Arguments;
  void ***Extra; ///< If the call has it.
  CUstream Stream;
  std::span<const CUlaunchAttribute> Attributes;
};

struct InFlight {
  Check Begun;
  CUstream Stream;
  std::string Key;
  std::vector<void *> Arguments;
};

} // namespace

/// A plain pointer, since programs launch after thread-locals are destroyed.
static thread_local InFlight *Current;

/// Set while a routine launch is repeated.
static thread_local std::optional<SiteId> Repeating;

static std::string keyOf(const Request &R, StreamId Stream) {
  std::string Key = R.Arguments;
  appendBytes(Key, idOf(R.Loaded.get()), Stream, R.Grid, R.Block);
  return Key;
}

static bool isDependent(const Target &T) {
  return std::ranges::any_of(T.Attributes, [](const CUlaunchAttribute &A) {
    return A.id == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION &&
           A.value.programmaticStreamSerializationAllowed;
  });
}

/// If CUDA refuses the shape, it refuses the original too. After any other
/// failure, the last scout's mark is missing.
static void launchScouts(Check &Begun, CUstream Stream) {
  const Launch &L = Begun.Queued->L;
  std::vector<void *> Arguments = Begun.copyArguments();
  for (CUfunction Each : Begun.Scouts)
    if (cuLaunchKernel(Each, L.Grid[0], L.Grid[1], L.Grid[2], L.Block[0],
                       L.Block[1], L.Block[2], 0, Stream, Arguments.data(),
                       nullptr))
      return;
}

static void substitute(const Call &C, const Target &T, InFlight &F) try {
  if (F.Begun.Work->needsPreparing())
    launchHelper(C.S.Devices.workspace(C.context()), *F.Begun.Work, false,
                 C.stream(T.Stream));
  if (!F.Begun.Scouts.empty())
    launchScouts(F.Begun, C.stream(T.Stream));
  if (!F.Begun.Copy)
    return;
  F.Arguments = F.Begun.copyArguments();
  T.Function = F.Begun.Copy;
  T.Arguments = F.Arguments.data();
  if (T.Extra)
    *T.Extra = nullptr;
} catch (const Unsupported &Why) {
  finishLaunch(C.S.State, *F.Begun.Queued, {.Shortfall = Why.what()});
  F.Begun = {};
}

static void beginLaunch(const Call &C, const Target &T, Request R) {
  Session &S = C.S;
  const char *Symbol = C.Data.symbolName;
  if (!T.Function || !C.context())
    return;
  const bool IsCaptured = C.isCapturing(T.Stream);
  const StreamId Stream = C.streamId(T.Stream);
  if (!IsCaptured && Symbol && S.exclude(Symbol, Stream))
    return;
  try {
    if (!Symbol)
      throw Unsupported("the driver doesn't name it");
    R.Loaded = S.Code.find(C.context(), T.Function, Symbol, S.State);
    R.Arguments = packArguments(*R.Loaded->Code, T.Arguments,
                                T.Extra ? *T.Extra : nullptr);
  } catch (const Unsupported &Why) {
    if (!IsCaptured)
      S.skipLaunch(Symbol ? Symbol : "?", Why.what(), Stream);
    return;
  }
  if (IsCaptured) {
    noteOrigin(C, R);
    return;
  }
  std::string Key = keyOf(R, Stream);
  std::vector<Moment> Overlaps =
      S.State.Order.overlapsOf(Stream, isDependent(T));
  if (const auto Earlier = S.Routines.find(Key);
      Earlier != S.Routines.end() &&
      Earlier->second.Version == S.State.Version &&
      !S.State.Order.mayOverlap()) {
    repeatLaunch(S.State, *Earlier->second.First);
    Repeating = S.Out.siteHere(R.Loaded->Code->Name);
    return;
  }
  S.Turns.take(C.Locked);
  const Setting Where{
      .Stream = Stream,
      .ShadowOwner = Stream,
      .RequireRoom = [&] { C.requireRoom(T.Stream, Session::MostDue); },
      .Overlaps = std::move(Overlaps)};
  Current = new InFlight{beginCheck(C, R, Where), T.Stream, std::move(Key)};
  if (Current->Begun.Work)
    substitute(C, T, *Current);
  else
    C.S.Turns.end();
}

static void endLaunch(const Call &C) {
  if (const auto Site = std::exchange(Repeating, {}); Site && C.succeeded())
    C.S.Out.count(*Site, std::nullopt, Coverage::Cleared);
  const std::unique_ptr<InFlight> F(std::exchange(Current, nullptr));
  if (!F || !F->Begun.Queued)
    return;
  endCheck(C, F->Begun, F->Stream, true);
  if (constexpr size_t MostRoutines = 256;
      isRoutine(C.S.State, *F->Begun.Queued) &&
      C.S.Routines.size() < MostRoutines)
    C.S.Routines[std::move(F->Key)] = {std::move(F->Begun.Queued),
                                       C.S.State.Version};
  else if (!C.S.Routines.empty())
    C.S.Routines.clear();
}

/// A launch may record events: when it has begun, and when it lets its
/// dependents begin.
template <bool HasBegun> static void recordEvents(const Call &C) {
  const CUlaunchConfig *Config = C.parameters<cuLaunchKernelEx_params>().config;
  if (!Config)
    return;
  StreamOrder &Order = C.S.State.Order;
  for (const CUlaunchAttribute &A :
       std::span(Config->attrs, Config->numAttrs)) {
    if (A.id != (HasBegun ? CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT
                          : CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT) ||
        C.isCapturing(Config->hStream))
      continue;
    const StreamId Stream = C.streamId(Config->hStream);
    if (HasBegun)
      Order.recordTrigger(idOf(A.value.programmaticEvent.event), Stream);
    else
      Order.recordSoFar(idOf(A.value.launchCompletionEvent.event), Stream);
  }
}

template <typename Parameters> static void launch(const Call &C) {
  auto &P = C.parameters<Parameters>();
  const auto Begin = [&](const auto &Shape) {
    Target T{P.f, P.kernelParams, nullptr, Shape.hStream};
    Request R{.Grid = {Shape.gridDimX, Shape.gridDimY, Shape.gridDimZ},
              .Block = {Shape.blockDimX, Shape.blockDimY, Shape.blockDimZ},
              .SharedBytes = Shape.sharedMemBytes};
    if constexpr (requires { P.extra; })
      T.Extra = &P.extra;
    if constexpr (requires { Shape.attrs; })
      T.Attributes = {Shape.attrs, Shape.numAttrs};
    beginLaunch(C, T, std::move(R));
  };
  if constexpr (!requires { P.config; })
    Begin(P);
  else if (P.config)
    Begin(*P.config);
}

static void skipOldLaunch(const Call &C) {
  C.S.skipOpaqueWork(C.Data.symbolName ? C.Data.symbolName : "a kernel",
                     concat("it is launched by ", C.Data.functionName));
}

static constexpr Handler Handlers[] = {
    {"cuLaunchKernel", Phase::Before, launch<cuLaunchKernel_params>},
    {"cuLaunchKernelEx", Phase::Before, recordEvents<false>},
    {"cuLaunchKernelEx", Phase::Before, launch<cuLaunchKernelEx_params>},
    {"cuLaunchCooperativeKernel", Phase::Before,
     launch<cuLaunchCooperativeKernel_params>},
    {"cuLaunchKernel", Phase::After, endLaunch},
    {"cuLaunchKernelEx", Phase::After, endLaunch},
    {"cuLaunchKernelEx", Phase::OnSuccess, recordEvents<true>},
    {"cuLaunchCooperativeKernel", Phase::After, endLaunch},
    {"cuLaunch", Phase::OnSuccess, skipOldLaunch},
    {"cuLaunchGrid*", Phase::OnSuccess, skipOldLaunch},
    {"cuLaunchCooperativeKernelMultiDevice", Phase::OnSuccess, skipOldLaunch},
};

std::span<const Handler> launchHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
