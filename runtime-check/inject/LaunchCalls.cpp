// Modules and launches. A launch that needs checking runs the kernel's checked
// copy instead, and is waited for.
#include "runtime-check/inject/Session.h"
#include <cstring>

namespace ttidy::sanitizer {
namespace {

/// What the launch calls have in common.
struct Request {
  CUfunction &Function;
  std::array<uint32_t, 3> Grid, Block;
  unsigned SharedBytes;
  CUstream Stream;
  void **Arguments, **Extra;
  bool IsCooperative = false;
};

/// Lets us allocate and wait while another stream is being captured.
class RelaxedCapture {
public:
  RelaxedCapture() { cuThreadExchangeStreamCaptureMode(&Mode); }
  RelaxedCapture(const RelaxedCapture &) = delete;
  RelaxedCapture &operator=(const RelaxedCapture &) = delete;
  ~RelaxedCapture() { cuThreadExchangeStreamCaptureMode(&Mode); }

private:
  CUstreamCaptureMode Mode = CU_STREAM_CAPTURE_MODE_RELAXED;
};

struct InFlight {
  std::shared_ptr<LoadedKernel> Loaded;
  Launch L;
  Plan P;
  CUstream Stream = nullptr;
  bool LacksShadow = false;
  std::unique_lock<std::mutex> Running;
};

} // namespace

/// A plain pointer, since programs launch after thread-locals are destroyed.
static thread_local InFlight *Current;

static std::string packArguments(const Kernel &K, const Request &R) {
  if (K.Parameters.empty())
    return "";
  std::string Bytes(K.Parameters.back().Offset + K.Parameters.back().Bytes,
                    '\0');
  if (R.Arguments) {
    for (size_t I = 0; I < K.Parameters.size(); ++I)
      std::memcpy(&Bytes[K.Parameters[I].Offset], R.Arguments[I],
                  K.Parameters[I].Bytes);
    return Bytes;
  }
  const void *Buffer = nullptr;
  size_t Size = 0;
  for (void **Option = R.Extra; Option && *Option != CU_LAUNCH_PARAM_END;
       Option += 2)
    if (idOf(*Option) == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT)
      Buffer = Option[1];
    else if (idOf(*Option) == CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT)
      Size = *static_cast<const size_t *>(Option[1]);
  if (!Buffer)
    throw Unsupported("it was given no arguments");
  std::memcpy(Bytes.data(), Buffer, std::min(Size, Bytes.size()));
  return Bytes;
}

static void instrument(const Call &C, const Request &R, InFlight &F) {
  Session &S = C.S;
  F.L.Stack = S.Traces.capture();
  S.KernelLaunchedAt[F.L.Stack] = F.L.Code->Name;
  C.Locked.unlock();
  F.Running = std::unique_lock(S.Running);
  C.Locked.lock();

  const RelaxedCapture Relaxed;
  CheckedCopy &Copy = F.Loaded->copyFor(F.P, R.IsCooperative);
  CUfunction Function =
      Copy.function(R.Block[0] * R.Block[1] * R.Block[2], R.SharedBytes);
  Workspace &W = S.Workspaces[C.context()];
  if (const std::optional<uint64_t> Bytes =
          W.clearShadow(F.P, S.Chosen.ShadowLimit, F.Stream)) {
    uint64_t Watched = 0;
    for (const Region &Each : F.P.Regions)
      Watched += Each.End - Each.Begin;
    S.Log.raise(Tally::ShadowBytes, *Bytes);
    S.Log.raise(Tally::WatchedBytes, Watched);
  } else {
    F.P.dropRegions();
    F.LacksShadow = true;
  }
  Copy.mirror(S.State, S.References);
  Copy.prepare(F.P, W.upload(F.L, F.P, F.Stream), F.Stream);
  R.Function = Function;
}

static bool isExcluded(const Session &S, const std::string &Symbol) {
  if (S.Included.empty() && S.Excluded.empty())
    return false;
  const auto Matches =
      [&, Name = readableName(Symbol)](const KernelFilter &Filter) {
        return Filter.matches(Symbol) || Filter.matches(Name);
      };
  return Matches(S.Excluded) || (!S.Included.empty() && !Matches(S.Included));
}

static void beginLaunch(const Call &C, const Request &R) {
  Session &S = C.S;
  if (!R.Function || !C.Data.symbolName || !C.context() ||
      C.isCapturing(R.Stream))
    return;
  const StreamId Stream = C.streamId(R.Stream);
  if (isExcluded(S, C.Data.symbolName)) {
    S.Log.count(Tally::Excluded);
    S.State.unknownWork(Stream);
    return;
  }
  try {
    auto F = std::make_unique<InFlight>();
    F->Loaded =
        S.Code.find(C.context(), R.Function, C.Data.symbolName, S.State);
    F->L = {F->Loaded->Code,
            packArguments(*F->Loaded->Code, R),
            R.Grid,
            R.Block,
            Stream,
            C.context(),
            0,
            &F->Loaded->Symbols};
    F->P = planLaunch(S.State, F->L);
    F->Stream = C.stream(R.Stream);
    if (F->P.Instrumented)
      instrument(C, R, *F);
    Current = F.release();
  } catch (const Unsupported &Why) {
    S.Log.count(Tally::Unchecked);
    S.gap(concat("'", readableName(C.Data.symbolName),
                 "' was not checked: ", Why.what()));
    S.State.unknownWork(Stream);
  }
}

static void endLaunch(const Call &C) {
  const std::unique_ptr<InFlight> F(std::exchange(Current, nullptr));
  if (!F)
    return;
  Session &S = C.S;
  if (!F->P.Instrumented) {
    if (C.succeeded()) {
      judgeLaunch(S.State, F->L, F->P, {});
      S.Log.count(Tally::Cleared);
    }
    return;
  }

  const RelaxedCapture Relaxed;
  Workspace &W = S.Workspaces[C.context()];
  C.Locked.unlock();
  const auto [Result, Status] = W.collect(F->L, F->P, F->Stream);
  C.Locked.lock();
  if (!C.succeeded())
    return;
  judgeLaunch(S.State, F->L, F->P, Result);
  std::string Shortfall;
  if (const char *Error = "an unknown error"; Status) {
    cuGetErrorName(Status, &Error);
    Shortfall =
        concat("was checked only in part: the launch ended with ", Error);
  } else if (!Result.Ran) {
    Shortfall =
        "was not checked: this driver ignores the launch of its checked copy";
  } else if (F->LacksShadow) {
    Shortfall = "was checked only in part: there is no memory for the shadow, "
                "so its writes were not held against its fetches";
  }
  if (!Shortfall.empty())
    S.gap(concat("'", F->L.Code->Name, "' ", Shortfall));
  S.Log.count(Shortfall.empty() && !Result.Overflowed ? Tally::Instrumented
                                                      : Tally::Unchecked);
}

template <typename Parameters> static void launch(const Call &C) {
  auto &P = C.parameters<Parameters>();
  const auto Begin = [&](const auto &Shape) {
    Request R{P.f,
              {Shape.gridDimX, Shape.gridDimY, Shape.gridDimZ},
              {Shape.blockDimX, Shape.blockDimY, Shape.blockDimZ},
              Shape.sharedMemBytes,
              Shape.hStream,
              P.kernelParams,
              nullptr};
    if constexpr (requires { P.extra; })
      R.Extra = P.extra;
    else
      R.IsCooperative = true;
    if constexpr (requires { Shape.attrs; })
      for (const CUlaunchAttribute &A : std::span(Shape.attrs, Shape.numAttrs))
        R.IsCooperative |=
            A.id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE && A.value.cooperative;
    beginLaunch(C, R);
  };
  if constexpr (!requires { P.config; })
    Begin(P);
  else if (P.config)
    Begin(*P.config);
}

static void unfollowedLaunch(const Call &C, const std::string &Text) {
  C.S.Log.count(Tally::Unchecked);
  C.S.gap(Text);
  C.S.State.noteReadOfAll();
  // It may record events and wait for them.
  C.S.State.Order.hostWaitsForAll();
}

template <typename Parameters> static void loadModule(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  C.S.Code.load(*P.module, Image::fromMemory(P.image));
}

static constexpr Handler Handlers[] = {
    {"cuLaunchKernel", Phase::Before, launch<cuLaunchKernel_params>},
    {"cuLaunchKernelEx", Phase::Before, launch<cuLaunchKernelEx_params>},
    {"cuLaunchCooperativeKernel", Phase::Before,
     launch<cuLaunchCooperativeKernel_params>},
    {"cuLaunchKernel", Phase::After, endLaunch},
    {"cuLaunchKernelEx", Phase::After, endLaunch},
    {"cuLaunchCooperativeKernel", Phase::After, endLaunch},
    {"cuGraphLaunch", Phase::OnSuccess,
     [](const Call &C) {
       unfollowedLaunch(
           C, "a graph launch was not checked: graphs are not followed");
     }},
    {"cuLaunchGrid*", Phase::OnSuccess,
     [](const Call &C) {
       unfollowedLaunch(C, "a launch by cuLaunchGrid was not checked");
     }},

    {"cuLibraryLoadData", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryLoadData_params>();
       C.S.Code.load(*P.library, Image::fromMemory(P.code));
     }},
    {"cuLibraryLoadFromFile", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryLoadFromFile_params>();
       C.S.Code.load(*P.library, Image::fromFile(P.fileName));
     }},
    {"cuModuleLoadData", Phase::OnSuccess, loadModule<cuModuleLoadData_params>},
    {"cuModuleLoadDataEx", Phase::OnSuccess,
     loadModule<cuModuleLoadDataEx_params>},
    {"cuModuleLoadFatBinary", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleLoadFatBinary_params>();
       C.S.Code.load(*P.module, Image::fromMemory(P.fatCubin));
     }},
    {"cuModuleLoad", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleLoad_params>();
       C.S.Code.load(*P.module, Image::fromFile(P.fname));
     }},
    {"cuLibraryGetKernel", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryGetKernel_params>();
       C.S.Code.derive(*P.pKernel, P.library, true);
     }},
    {"cuLibraryGetModule", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryGetModule_params>();
       C.S.Code.derive(*P.pMod, P.library);
     }},
    {"cuKernelGetFunction", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuKernelGetFunction_params>();
       C.S.Code.derive(*P.pFunc, P.kernel);
     }},
    {"cuModuleGetFunction", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleGetFunction_params>();
       C.S.Code.derive(*P.hfunc, P.hmod);
     }},
    {"cuLibraryUnload", Phase::Before,
     [](const Call &C) {
       C.S.Code.unload(C.parameters<cuLibraryUnload_params>().library);
     }},
    {"cuModuleUnload", Phase::Before,
     [](const Call &C) {
       C.S.Code.unload(C.parameters<cuModuleUnload_params>().hmod);
     }},
};

std::span<const Handler> launchHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
