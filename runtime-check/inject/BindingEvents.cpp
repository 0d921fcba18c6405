#include "runtime-check/inject/BindingEvents.h"
#include <climits>

namespace ttidy::sanitizer {

static Session *Listener;
static thread_local bool IsInside, IsOfSurface;

bool isInsideBinding() { return IsInside; }

static Format texelOf(const cudaChannelFormatDesc &F) {
  return {static_cast<unsigned>(F.x / 8),
          F.w   ? 4U
          : F.y ? 2U
                : 1U,
          F.f == cudaChannelFormatKindFloat};
}

static Resource resourceOf(const Call &C, const cudaResourceDesc &D) {
  if (const auto &L = D.res.linear; D.resType == cudaResourceTypeLinear)
    return {.Address = idOf(L.devPtr),
            .Bytes = L.sizeInBytes,
            .Offset = idOf(L.devPtr) %
                      C.S.Devices.limitsOf(C.context()).BaseAlignment,
            .Texel = texelOf(L.desc)};
  if (const auto &P = D.res.pitch2D; D.resType == cudaResourceTypePitch2D)
    return {.Kind = Layout::Pitched,
            .Address = idOf(P.devPtr),
            .Width = P.width,
            .Height = P.height,
            .Pitch = P.pitchInBytes,
            .Texel = texelOf(P.desc)};
  return {D.resType == cudaResourceTypeArray ? Layout::Array
                                             : Layout::Mipmapped,
          idOf(D.res.array.array)};
}

static void onBind(const Call &C, Texture &T, const cudaResourceDesc &Asked,
                   int Code) {
  Resource R = resourceOf(C, Asked);
  if (Code == cudaErrorInvalidChannelDescriptor) {
    C.S.State.Textures.refuseBind(T, refusedFormat());
    return;
  }
  if (!R.Address || (R.isArray() && Code != cudaSuccess))
    return;
  // A linear binding ends with its allocation. A size past that is a fault,
  // unless it was left out.
  const MemoryPtr Storage =
      R.Kind == Layout::Linear ? adoptMemory(C, R.Address) : nullptr;
  if (Storage && R.Bytes > Storage->end() - R.Address) {
    if (R.Bytes != UINT_MAX)
      followBind(C, T, R);
    R.Bytes = Storage->end() - R.Address;
  }
  followBind(C, T, R);
  if (Code == cudaErrorSymbolNotFound)
    C.S.State.Textures.unbind(T);
}

static void applySampler(Tracker &State, Texture &T, const cudaTextureDesc &D) {
  for (size_t I = 0; I < 3; ++I)
    T.Sampling.Modes[I] = AddressMode(D.addressMode[I]);
  T.Sampling.Filtered = D.filterMode == cudaFilterModeLinear;
  T.Sampling.Normalized = D.normalizedCoords;
  T.Sampling.ReadsNormalized = D.readMode == cudaReadModeNormalizedFloat;
  T.Sampling.ChoseReadMode = true;
  State.Textures.samplerChanged(T);
}

static void follow(const Call &C, std::string_view Event, const void *Binding,
                   const void *Details, uint64_t Value) {
  Tracker &State = C.S.State;
  const uint64_t Key = State.Textures.keyOfBinding(C.context(), idOf(Binding));
  Texture &T = State.Textures.reference(C.context(), Key);
  if (T.Name.empty())
    T.Name = C.S.Out.Traces.variableAt(Binding);
  T.IsSurface = IsOfSurface;
  if (Event == "bind") {
    onBind(C, T, *static_cast<const cudaResourceDesc *>(Details),
           static_cast<int>(Value));
  } else if (Event == "unbind") {
    State.Textures.unbind(T);
  } else if (Event == "object") {
    if (T.isLive() && !T.IsSurface)
      applySampler(State, T, *static_cast<const cudaTextureDesc *>(Details));
    State.Textures.lendHandle(C.context(), Key, Value);
  }
}

static void observe(const char *Name, const void *Binding, const void *Details,
                    unsigned long long Value) {
  const std::string_view Event = Name;
  if (Event == "enter" || Event == "leave") {
    IsInside = Event == "enter";
    IsOfSurface = Value;
    return;
  }
  OwnCalls Inside(*Listener);
  CUpti_CallbackData Data{};
  if (!Inside || cuCtxGetCurrent(&Data.context) || !Data.context)
    return;
  int Result = Event == "bind" && Value;
  Data.functionReturnValue = &Result;
  ++Listener->State.Version;
  try {
    follow({*Listener, Data, Inside.Locked, false}, Event, Binding, Details,
           Value);
  } catch (const std::exception &Error) {
    Listener->Out.lose(Error.what());
  }
}

static void offerObserver(const Call &C) {
  // Both versions of the call begin with these parameters.
  const auto &P = C.parameters<cuGetProcAddress_params>();
  if (!P.symbol || !P.pfn ||
      std::string_view(P.symbol) != "textureBindingObserver")
    return;
  Listener = &C.S;
  *P.pfn = reinterpret_cast<void *>(&observe);
}

static constexpr Handler Handlers[] = {
    {"cuGetProcAddress*", Phase::After, offerObserver}};

std::span<const Handler> bindingHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
