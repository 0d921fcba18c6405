// The driver loads this library because CUDA_INJECTION64_PATH names it. CUPTI
// then shows it the calls of the program, even one with a static runtime.
#include "runtime-check/inject/Assembler.h"
#include "runtime-check/inject/BindingEvents.h"
#include "runtime-check/inject/Session.h"
#include "runtime-check/report/Json.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <pthread.h>

namespace ttidy::sanitizer {
namespace {

struct Route {
  std::vector<const Handler *> Handlers;
  bool PerThreadStream = false;
  bool OnlyQueues = false; ///< It makes no memory or texture, nor ends one.
  bool Queues = false;     ///< See LaunchTurns::Queuing.
};

/// Never destroyed, since programs call CUDA from their own destructors. For
/// the same reason this library has no static with a destructor.
struct Injected {
  Session S;
  std::map<std::pair<CUpti_CallbackDomain, CUpti_CallbackId>, Route> Routes;
};

} // namespace

static Injected *Active;
static thread_local bool IsResetting;

static constexpr Handler ResetHandlers[] = {
    {"cuDevicePrimaryCtxReset*", Phase::Before,
     [](const Call &) { IsResetting = true; }},
    {"cuDevicePrimaryCtxReset*", Phase::After,
     [](const Call &) { IsResetting = false; }}};

static void dispatch(const Route &R, const Call &C) {
  const bool Enters = C.Data.callbackSite == CUPTI_API_ENTER;
  if (!R.OnlyQueues)
    ++C.S.State.Version;
  for (const Handler *H : R.Handlers)
    if (Enters ? H->When == Phase::Before
               : H->When == Phase::After ||
                     (H->When == Phase::OnSuccess && C.succeeded()))
      H->Run(C);
  if (Enters)
    return;
  C.S.Results.poll();
  // The runtime numbers these errors as the driver does.
  C.S.Results.noteResult(
      C.context(), *static_cast<const CUresult *>(C.Data.functionReturnValue));
}

static void CUPTIAPI onCall(void *, CUpti_CallbackDomain Domain,
                            CUpti_CallbackId Id, const void *Data) {
  Session &S = Active->S;
  if (Domain == CUPTI_CB_DOMAIN_RESOURCE &&
      Id == CUPTI_CBID_RESOURCE_MODULE_LOADED) {
    const auto &Module = *static_cast<const CUpti_ModuleResourceData *>(
        static_cast<const CUpti_ResourceData *>(Data)->resourceDescriptor);
    noteCubin({Module.pCubin, Module.cubinSize});
    return;
  }
  if (OwnCalls::areInProgress() || S.IsForked || isInsideBinding())
    return;
  const Route *R = Domain == CUPTI_CB_DOMAIN_RESOURCE
                       ? nullptr
                       : &Active->Routes.at({Domain, Id});
  const auto *Made = static_cast<const CUpti_CallbackData *>(Data);
  const bool Queues = R && R->Queues;
  const bool Leaves = R && Made->callbackSite == CUPTI_API_EXIT;
  if (Queues && Leaves)
    --S.Turns.Queuing;
  OwnCalls Inside(S);
  try {
    if (R)
      dispatch(*R, {S, *Made, Inside.Locked, R->PerThreadStream});
    else
      S.endContext(idOf(static_cast<const CUpti_ResourceData *>(Data)->context),
                   IsResetting);
  } catch (const std::exception &Error) {
    if (!Inside.Locked)
      Inside.Locked.lock();
    S.Out.lose(Error.what());
  }
  if (Queues && Leaves)
    S.Turns.end();
  else if (Queues)
    ++S.Turns.Queuing;
}

static Route routeOf(std::string_view Name) {
  Route R;
  if (Name.starts_with("cuda"))
    Name = Name.substr(0, Name.rfind("_v"));
  R.PerThreadStream = Name.ends_with("_ptsz") || Name.ends_with("_ptds");
  if (R.PerThreadStream)
    Name = Name.substr(0, Name.rfind('_'));
  for (const std::string_view Start :
       {"cuLaunch", "cuGraphLaunch", "cuStreamWait", "cuStreamBatchMemOp",
        "cuStreamAddCallback", "cuStreamBeginCapture", "cuWaitExternal"})
    R.Queues |= Name.starts_with(Start);
  for (const std::string_view Start :
       {"cuLaunchKernel", "cuMemcpy", "cuMemset", "cuStream", "cuEvent",
        "cuCtxSynchronize"})
    R.OnlyQueues |= Name.starts_with(Start);
  std::vector<const Handler *> Fallbacks;
  for (const std::span<const Handler> Table :
       {memoryHandlers(), streamHandlers(), textureHandlers(), launchHandlers(),
        moduleHandlers(), graphHandlers(), mappingHandlers(), refusalHandlers(),
        bindingHandlers(), std::span<const Handler>(ResetHandlers)})
    for (const Handler &H : Table)
      if (H.Function == Name)
        R.Handlers.push_back(&H);
      else if (H.Function.ends_with('*') &&
               Name.starts_with(H.Function.substr(0, H.Function.size() - 1)))
        Fallbacks.push_back(&H);
  if (R.Handlers.empty())
    R.Handlers = Fallbacks;
  return R;
}

/// The function of this name in the library Cupti.
#define TTIDY_CUPTI(NAME)                                                      \
  reinterpret_cast<decltype(&(NAME))>(dlsym(Cupti, #NAME))

static void subscribe() {
  // A process can have only one, and PyTorch brings its own.
  void *Cupti = dlopen(TEXTURE_SANITIZER_CUPTI, RTLD_LAZY | RTLD_NOLOAD);
  if (!Cupti)
    Cupti = dlopen(Active->S.Chosen.Cupti.c_str(), RTLD_LAZY);
  if (!Cupti) {
    Active->S.Out.gap(concat("nothing was checked: ", dlerror()), "");
    return;
  }
  const auto NameOf = TTIDY_CUPTI(cuptiGetCallbackName);
  const auto Enable = TTIDY_CUPTI(cuptiEnableCallback);
  // A newer CUPTI may know more calls than the headers that we were built with.
  constexpr CUpti_CallbackId MostIds = 2048;
  for (const CUpti_CallbackDomain Domain :
       {CUPTI_CB_DOMAIN_DRIVER_API, CUPTI_CB_DOMAIN_RUNTIME_API})
    for (CUpti_CallbackId Id = 1; Id < MostIds; ++Id)
      if (const char *Name = nullptr; !NameOf(Domain, Id, &Name) && Name)
        if (Route R = routeOf(Name); !R.Handlers.empty())
          Active->Routes[{Domain, Id}] = std::move(R);
  TTIDY_CUPTI(cuptiGetLastError)();

  CUpti_SubscriberHandle Subscriber = nullptr;
  CUptiResult Result =
      TTIDY_CUPTI(cuptiSubscribe)(&Subscriber, onCall, nullptr);
  for (const CUpti_CallbackId Id :
       {CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING,
        CUPTI_CBID_RESOURCE_MODULE_LOADED})
    if (!Result)
      Result = Enable(1, Subscriber, CUPTI_CB_DOMAIN_RESOURCE, Id);
  if (!Result) {
    for (const auto &[Key, R] : Active->Routes)
      Enable(1, Subscriber, Key.first, Key.second);
    return;
  }
  const char *Name = "an unknown error";
  TTIDY_CUPTI(cuptiGetResultString)(Result, &Name);
  Active->S.Out.gap(
      Result == CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED
          ? "nothing was checked: another CUPTI client, such as a profiler, is "
            "attached, and CUPTI allows only one"
          : concat("nothing was checked: CUPTI failed with ", Name),
      "");
}

/// Runs after the program's static destructors, which may still release
/// textures.
[[gnu::destructor]] static void finish() {
  if (!Active)
    return;
  if (const OwnCalls Inside(Active->S); Inside) {
    Active->S.Results.abandon(std::nullopt, "the program ended before it did");
    Active->S.State.finish();
  }
}

// NOLINTNEXTLINE(readability-identifier-naming): the driver looks it up.
extern "C" [[gnu::visibility("default")]] int InitializeInjection() {
  if (Active)
    return 1;
  try {
    const char *Text = std::getenv(SettingsVariable);
    const std::optional<Settings> Chosen = decodeSettings(Text ? Text : "");
    if (!Chosen)
      throw std::invalid_argument(
          "start the program through texture-sanitizer");
    Active = new Injected{Session(*Chosen)};
    Active->S.Out.Log.count(Tally::Processes);
    pthread_atfork(nullptr, nullptr, [] { Active->S.IsForked = true; });
    if (int Version = 0; !cuDriverGetVersion(&Version) && Version < 12040)
      Active->S.Out.gap(
          "nothing was checked: the driver is older than CUDA 12.4", "");
    else
      subscribe();
  } catch (const std::exception &Error) {
    std::fprintf(stderr, "texture-sanitizer: nothing is checked: %s\n",
                 Error.what());
  }
  return 1;
}

} // namespace ttidy::sanitizer
