// Direct launches. One that needs checking gets a helper kernel on each side,
// and may run as the kernel's checked copy. It is never waited for.
#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {
namespace {

/// The parameters of a launch call that we may change.
struct Target {
  CUfunction &Function;
  void **&Arguments;
  void ***Extra; ///< If the call has it.
  CUstream Stream;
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

static thread_local bool IsRepeating;

static std::string keyOf(const Request &R, StreamId Stream) {
  const uint64_t Words[] = {
      idOf(R.Loaded.get()), Stream,     R.Grid[0], R.Grid[1], R.Grid[2],
      R.Block[0],           R.Block[1], R.Block[2]};
  return concat(
      std::string_view(reinterpret_cast<const char *>(Words), sizeof Words),
      R.Arguments);
}

static void substitute(const Call &C, const Target &T, InFlight &F) try {
  launchHelper(C.S.Workspaces[C.context()], *F.Begun.Work, false,
               C.stream(T.Stream));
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
  if (const auto Earlier = S.Routines.find(Key); Earlier != S.Routines.end()) {
    repeatLaunch(S.State, *Earlier->second);
    IsRepeating = true;
    return;
  }
  C.takeTurn();
  const Setting Where{Stream, Stream,
                      [&] { C.requireRoom(T.Stream, Session::MostDue); }};
  Current = new InFlight{beginCheck(C, R, Where), T.Stream, std::move(Key)};
  if (Current->Begun.Work)
    substitute(C, T, *Current);
  else
    C.S.endTurn();
}

static void endLaunch(const Call &C) {
  if (std::exchange(IsRepeating, false) && C.succeeded())
    C.S.count(std::nullopt, Coverage::Cleared);
  const std::unique_ptr<InFlight> F(std::exchange(Current, nullptr));
  if (!F || !F->Begun.Queued)
    return;
  endCheck(C, F->Begun, F->Stream, true);
  if (constexpr size_t MostRoutines = 256;
      isRoutine(C.S.State, *F->Begun.Queued) &&
      C.S.Routines.size() < MostRoutines)
    C.S.Routines.emplace(std::move(F->Key), std::move(F->Begun.Queued));
  else
    C.S.forgetRoutines();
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
    {"cuLaunchKernelEx", Phase::Before, launch<cuLaunchKernelEx_params>},
    {"cuLaunchCooperativeKernel", Phase::Before,
     launch<cuLaunchCooperativeKernel_params>},
    {"cuLaunchKernel", Phase::After, endLaunch},
    {"cuLaunchKernelEx", Phase::After, endLaunch},
    {"cuLaunchCooperativeKernel", Phase::After, endLaunch},
    {"cuLaunch", Phase::OnSuccess, skipOldLaunch},
    {"cuLaunchGrid*", Phase::OnSuccess, skipOldLaunch},
    {"cuLaunchCooperativeKernelMultiDevice", Phase::OnSuccess, skipOldLaunch},
};

std::span<const Handler> launchHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
