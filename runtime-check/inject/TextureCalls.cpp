// Texture and surface objects and references.
#include "runtime-check/inject/BindingEvents.h"
#include "runtime-check/inject/Session.h"
#include <algorithm>
#include <sys/mman.h>
#include <unistd.h>

namespace ttidy::sanitizer {

static bool isMapped(uint64_t Address) {
  const uint64_t Page = sysconf(_SC_PAGESIZE);
  unsigned char Resident = 0;
  return !mincore(handleOf<void *>(Address / Page * Page), 1, &Resident);
}

/// Makes the memory known if we didn't see it allocated.
static TextureTable::BindResult inspect(const Call &C, const Resource &R) {
  const Tracker &State = C.S.State;
  TextureTable::BindResult Result{
      C.succeeded(), false, C.S.Devices.limitsOf(C.context()), C.caller()};
  if (R.Kind == Layout::Array)
    arrayOf(C, handleOf<CUarray>(R.Address));
  else if (R.Kind == Layout::Mipmapped)
    mipmapOf(C, handleOf<CUmipmappedArray>(R.Address));
  else if (!adoptMemory(C, R.Address))
    Result.OnHost = !State.Memories.freedAt(R.Address) &&
                    !State.Memories.isInPool(R.Address) && isMapped(R.Address);
  return Result;
}

/// Later, when a launch needs them, its stream may be held.
static void loadHelpersEarly(const Call &C) {
  const RelaxedCapture Relaxed;
  if (Workspace &W = C.S.Devices.workspace(C.context());
      !W.hasHelpers() && !C.S.Turns.Queuing &&
      !C.S.Devices.queryStreams(C.context()))
    W.loadHelpers();
}

static void applyView(Resource &R, const CUDA_RESOURCE_VIEW_DESC &View) {
  R.FirstLevel = View.firstMipmapLevel;
  R.FirstLayer = View.firstLayer;
  R.Layers = View.lastLayer - View.firstLayer + 1;
  R.Compressed = View.format > CU_RES_VIEW_FORMAT_FLOAT_4X32;
  if (R.Compressed || View.format == CU_RES_VIEW_FORMAT_NONE)
    return;
  // The formats come in threes, of 1, 2 and 4 components.
  static constexpr unsigned ComponentBytes[] = {1, 1, 2, 2, 4, 4, 2, 4};
  const unsigned Number = View.format - CU_RES_VIEW_FORMAT_UINT_1X8;
  R.Texel = {ComponentBytes[Number / 3], 1U << Number % 3,
             View.format >= CU_RES_VIEW_FORMAT_FLOAT_1X16};
}

static void applyLevels(const Call &C, Sampler &S, const Resource &R,
                        const cuTexObjectCreate_params &P) {
  const CUDA_TEXTURE_DESC &D = *P.pTexDesc;
  const MemoryPtr Whole = C.S.State.Memories.array(R.Address);
  if (R.Kind != Layout::Mipmapped || !Whole || !Whole->LevelCount)
    return;
  const auto Last =
      static_cast<float>((P.pResViewDesc ? P.pResViewDesc->lastMipmapLevel
                                         : Whole->LevelCount - 1) -
                         R.FirstLevel);
  S.BlendsLevels = D.mipmapFilterMode == CU_TR_FILTER_MODE_LINEAR;
  S.LevelRange = {std::clamp(D.minMipmapLevelClamp, 0.0F, Last),
                  std::clamp(D.maxMipmapLevelClamp, 0.0F, Last)};
  S.HasPlainLevels = S.Normalized && D.mipmapLevelBias == 0;
}

static Resource resourceOf(const CUDA_RESOURCE_DESC &D) {
  if (D.resType == CU_RESOURCE_TYPE_LINEAR)
    return {.Address = D.res.linear.devPtr,
            .Bytes = D.res.linear.sizeInBytes,
            .Texel = formatOf(D.res.linear.format, D.res.linear.numChannels)};
  if (const auto &P = D.res.pitch2D; D.resType == CU_RESOURCE_TYPE_PITCH2D)
    return {.Kind = Layout::Pitched,
            .Address = P.devPtr,
            .Width = P.width,
            .Height = P.height,
            .Pitch = P.pitchInBytes,
            .Texel = formatOf(P.format, P.numChannels)};
  return {D.resType == CU_RESOURCE_TYPE_ARRAY ? Layout::Array
                                              : Layout::Mipmapped,
          idOf(D.res.array.hArray)};
}

static void applyFlags(Sampler &S, unsigned Flags) {
  S.Normalized = Flags & CU_TRSF_NORMALIZED_COORDINATES;
  S.ReadsNormalized = !(Flags & CU_TRSF_READ_AS_INTEGER);
}

static bool hasResource(const Call &C, const CUDA_RESOURCE_DESC &D) {
  if (!isValid(D.resType, CU_RESOURCE_TYPE_PITCH2D))
    C.S.State.Textures.refuseObject(refusedResourceType());
  else if (const Resource R = resourceOf(D);
           R.isArray() && !R.Address && !C.succeeded())
    C.S.State.Textures.refuseMissingArray();
  else
    return true;
  return false;
}

/// The driver doesn't look at the modes of axes that the resource lacks.
static bool hasValidModes(const Call &C, const CUDA_TEXTURE_DESC &D,
                          const Resource &R) {
  size_t Axes = R.Kind == Layout::Pitched ? 2 : 0;
  if (const MemoryPtr M =
          R.isArray() ? C.S.State.Memories.array(R.Address) : nullptr)
    Axes = M->Array->Size[2] && !M->Array->Layered ? 3
           : M->Array->Size[1]                     ? 2
                                                   : 1;
  return isValid(D.filterMode, CU_TR_FILTER_MODE_LINEAR) &&
         isValid(D.mipmapFilterMode, CU_TR_FILTER_MODE_LINEAR) &&
         std::ranges::all_of(std::span(D.addressMode, Axes),
                             [](const CUaddress_mode &Mode) {
                               return isValid(Mode, CU_TR_ADDRESS_MODE_BORDER);
                             });
}

static void createTexture(const Call &C) {
  const auto &P = C.parameters<cuTexObjectCreate_params>();
  if (!P.pResDesc || !P.pTexDesc || !hasResource(C, *P.pResDesc))
    return;
  Texture T{.Context = C.context()};
  for (size_t I = 0; I < 3; ++I)
    T.Sampling.Modes[I] = AddressMode(P.pTexDesc->addressMode[I]);
  T.Sampling.Filtered = P.pTexDesc->filterMode == CU_TR_FILTER_MODE_LINEAR;
  applyFlags(T.Sampling, P.pTexDesc->flags);
  Resource R = resourceOf(*P.pResDesc);
  if (P.pResViewDesc)
    applyView(R, *P.pResViewDesc);
  applyLevels(C, T.Sampling, R, P);
  T.Sampling.HasInvalidMode = !hasValidModes(C, *P.pTexDesc, R);
  C.S.State.Textures.createObject(C.succeeded() ? *P.pTexObject : 0, T, R,
                                  inspect(C, R));
}

static void createSurface(const Call &C) {
  const auto &P = C.parameters<cuSurfObjectCreate_params>();
  if (!P.pResDesc || !hasResource(C, *P.pResDesc))
    return;
  const Resource R = resourceOf(*P.pResDesc);
  C.S.State.Textures.createObject(C.succeeded() ? *P.pSurfObject : 0,
                                  {.IsSurface = true, .Context = C.context()},
                                  R, inspect(C, R));
}

/// Remembers how to make the same call on the reference's copies.
template <typename Reference, typename Repeater>
static Texture &remember(const Call &C, Reference Handle, std::string Setting,
                         Repeater Repeat) {
  if (C.succeeded())
    C.S.References[idOf(Handle)].add(
        {std::move(Setting),
         [Repeat](uint64_t Copy) { Repeat(handleOf<Reference>(Copy)); }});
  return C.S.State.Textures.reference(C.context(), idOf(Handle));
}

static void bind(const Call &C, Texture &T, const Resource &R) {
  C.S.State.Textures.bind(T, R, inspect(C, R));
}

void followBind(const Call &C, Texture &T, const Resource &R) {
  bind(C, T, R);
  loadHelpersEarly(C);
}

static void bindLinear(const Call &C) {
  const auto P = C.parameters<cuTexRefSetAddress_v2_params>();
  Texture &T =
      remember(C, P.hTexRef, ReferenceCalls::Binding, [P](CUtexref Copy) {
        size_t Offset = 0;
        cuTexRefSetAddress(&Offset, Copy, P.dptr, P.bytes);
      });
  if (!P.dptr)
    C.S.State.Textures.unbind(T);
  else
    bind(C, T,
         {.Address = P.dptr,
          .Bytes = P.bytes,
          .Offset = P.dptr % C.S.Devices.limitsOf(C.context()).BaseAlignment,
          .Texel = T.Bound.Texel});
}

static void bindPitched(const Call &C) {
  const auto P = C.parameters<cuTexRefSetAddress2D_v3_params>();
  if (!P.desc)
    return;
  const CUDA_ARRAY_DESCRIPTOR D = *P.desc;
  bind(C,
       remember(C, P.hTexRef, ReferenceCalls::Binding,
                [P, D](CUtexref Copy) {
                  cuTexRefSetAddress2D(Copy, &D, P.dptr, P.Pitch);
                }),
       {.Kind = Layout::Pitched,
        .Address = P.dptr,
        .Width = D.Width,
        .Height = D.Height,
        .Pitch = P.Pitch,
        .Texel = formatOf(D.Format, D.NumChannels)});
}

static void explainFormat(const Call &C) {
  const auto &P = C.parameters<cuTexRefSetFormat_params>();
  if (C.succeeded() || !C.S.State.Textures.findReference(idOf(P.hTexRef)))
    return;
  // texture_references.h passes five channels for any format that it refuses.
  std::optional<Finding> F =
      P.NumPackedComponents <= 4
          ? judgeChannels(formatOf(P.fmt, P.NumPackedComponents))
          : refusedFormat();
  if (F)
    C.S.State.Textures.refuseBind(
        C.S.State.Textures.reference(C.context(), idOf(P.hTexRef)),
        std::move(*F));
}

static void name(const Call &C, const void *Handle, const char *Name,
                 bool IsSurface) {
  Texture &T = C.S.State.Textures.reference(C.context(), idOf(Handle));
  T.Name = readableName(Name);
  T.IsSurface = IsSurface;
}

/// A handler's start: copies the parameters as P, and finds the reference as T.
#define TTIDY_SETTER(FUNCTION, SETTING, ...)                                   \
  const auto P = C.parameters<FUNCTION##_params>();                            \
  [[maybe_unused]] Texture &T =                                                \
      remember(C, P.hTexRef, SETTING,                                          \
               [P](CUtexref Copy) { FUNCTION(Copy, __VA_ARGS__); })

static constexpr Handler Handlers[] = {
    {"cuTexObjectCreate", Phase::After, createTexture},
    {"cuTexObjectCreate", Phase::OnSuccess, loadHelpersEarly},
    {"cuSurfObjectCreate", Phase::After, createSurface},
    {"cuTexObjectDestroy", Phase::Before,
     [](const Call &C) {
       C.S.State.Textures.destroyObject(
           C.context(), C.parameters<cuTexObjectDestroy_params>().texObject);
     }},
    {"cuSurfObjectDestroy", Phase::Before,
     [](const Call &C) {
       C.S.State.Textures.destroyObject(
           C.context(), C.parameters<cuSurfObjectDestroy_params>().surfObject);
     }},

    {"cuModuleGetTexRef", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleGetTexRef_params>();
       name(C, *P.pTexRef, P.name, false);
     }},
    {"cuModuleGetSurfRef", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleGetSurfRef_params>();
       name(C, *P.pSurfRef, P.name, true);
     }},
    {"cuTexRefSetAddress_v2", Phase::After, bindLinear},
    {"cuTexRefSetAddress2D_v2", Phase::After, bindPitched},
    {"cuTexRefSetAddress2D_v3", Phase::After, bindPitched},
    {"cuTexRefSetArray", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetArray, ReferenceCalls::Binding, P.hArray,
                    P.Flags);
       bind(C, T, {Layout::Array, idOf(P.hArray)});
     }},
    {"cuTexRefSetMipmappedArray", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetMipmappedArray, ReferenceCalls::Binding,
                    P.hMipmappedArray, P.Flags);
       bind(C, T, {Layout::Mipmapped, idOf(P.hMipmappedArray)});
     }},
    {"cuSurfRefSetArray", Phase::OnSuccess,
     [](const Call &C) {
       const auto P = C.parameters<cuSurfRefSetArray_params>();
       bind(C,
            remember(C, P.hSurfRef, ReferenceCalls::Binding,
                     [P](CUsurfref Copy) {
                       cuSurfRefSetArray(Copy, P.hArray, P.Flags);
                     }),
            {Layout::Array, idOf(P.hArray)});
     }},
    {"cuTexRefSetFormat", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetFormat, "format", P.fmt, P.NumPackedComponents);
       T.Bound.Texel = formatOf(P.fmt, P.NumPackedComponents);
     }},
    {"cuTexRefSetFormat", Phase::After, explainFormat},
    {"cuTexRefSetAddressMode", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetAddressMode, concat("mode ", P.dim), P.dim,
                    P.am);
       T.Sampling.Modes.at(P.dim) = AddressMode(P.am);
     }},
    {"cuTexRefSetFilterMode", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetFilterMode, "filter", P.fm);
       T.Sampling.Filtered = P.fm == CU_TR_FILTER_MODE_LINEAR;
       C.S.State.Textures.samplerChanged(T);
     }},
    {"cuTexRefSetFlags", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetFlags, "flags", P.Flags);
       applyFlags(T.Sampling, P.Flags);
       T.Sampling.ChoseReadMode = true;
       C.S.State.Textures.samplerChanged(T);
     }},
    {"cuTexRefSetMipmapFilterMode", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetMipmapFilterMode, "level filter", P.fm);
     }},
    {"cuTexRefSetMipmapLevelBias", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetMipmapLevelBias, "level bias", P.bias);
     }},
    {"cuTexRefSetMipmapLevelClamp", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetMipmapLevelClamp, "level clamp",
                    P.minMipmapLevelClamp, P.maxMipmapLevelClamp);
     }},
    {"cuTexRefSetMaxAnisotropy", Phase::OnSuccess,
     [](const Call &C) {
       TTIDY_SETTER(cuTexRefSetMaxAnisotropy, "anisotropy", P.maxAniso);
     }},
    {"cuTexRefSetBorderColor", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuTexRefSetBorderColor_params>();
       const float *Given = P.pBorderColor;
       const std::array Color{Given[0], Given[1], Given[2], Given[3]};
       remember(C, P.hTexRef, "border", [Color](CUtexref Copy) {
         cuTexRefSetBorderColor(Copy, std::array(Color).data());
       });
     }},
};

std::span<const Handler> textureHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
