// Calls that the runtime refuses without asking the driver.
#include "runtime-check/inject/Session.h"
#include "runtime-check/model/BindRules.h"

namespace ttidy::sanitizer {

static bool failedWith(const Call &C, cudaError_t Code) {
  return *static_cast<const cudaError_t *>(C.Data.functionReturnValue) == Code;
}

static Finding refusalOf(const cudaChannelFormatDesc &F) {
  return refusedFormat({F.x, F.y, F.z, F.w}, F.f);
}

template <typename Parameters> static void explainArray(const Call &C) {
  if (const cudaChannelFormatDesc *F = C.parameters<Parameters>().desc;
      F && failedWith(C, cudaErrorInvalidChannelDescriptor))
    C.S.State.Textures.refuseArray(refusalOf(*F));
}

static bool isOnMemory(const cudaResourceDesc &D) {
  return D.resType == cudaResourceTypeLinear ||
         D.resType == cudaResourceTypePitch2D;
}

/// Returns whether the resource explains the refusal.
static bool explainResource(const Call &C, const cudaResourceDesc &D) {
  if (isOnMemory(D) && failedWith(C, cudaErrorInvalidChannelDescriptor))
    C.S.State.Textures.refuseObject(
        refusalOf(D.res.linear.desc)); // Or pitch2D's.
  else if (!isValid(D.resType, cudaResourceTypePitch2D))
    C.S.State.Textures.refuseObject(refusedResourceType());
  else if (!isOnMemory(D) && !D.res.array.array)
    C.S.State.Textures.refuseMissingArray();
  else
    return false;
  return true;
}

static void explainTexture(const Call &C) {
  const auto &P = C.parameters<cudaCreateTextureObject_v5000_params>();
  if (C.succeeded() || !P.pResDesc || !P.pTexDesc ||
      explainResource(C, *P.pResDesc))
    return;
  if (!failedWith(C, cudaErrorInvalidFilterSetting) &&
      !failedWith(C, cudaErrorInvalidNormSetting))
    return;
  const cudaResourceDesc &D = *P.pResDesc;
  Texture T{.State = Standing::Live};
  if (isOnMemory(D)) {
    const cudaChannelFormatDesc &F = D.res.linear.desc;
    T.Bound.Texel = {static_cast<unsigned>(F.x / 8), 1,
                     F.f > cudaChannelFormatKindUnsigned};
  } else if (const MemoryPtr Array =
                 C.S.State.Memories.array(idOf(D.res.array.array))) {
    T.Bound.Texel = Array->Array->Texel;
  }
  T.Sampling.Filtered = P.pTexDesc->filterMode == cudaFilterModeLinear;
  T.Sampling.ReadsNormalized =
      P.pTexDesc->readMode == cudaReadModeNormalizedFloat;
  T.Sampling.ChoseReadMode = true;
  C.S.State.Textures.refuseObject(judgeRefusedSampler(T));
}

static void explainSurface(const Call &C) {
  if (const auto &P = C.parameters<cudaCreateSurfaceObject_v5000_params>();
      !C.succeeded() && P.pResDesc)
    explainResource(C, *P.pResDesc);
}

template <typename Parameters> static void explainRows(const Call &C) {
  if (!failedWith(C, cudaErrorInvalidPitchValue))
    return;
  const auto &P = C.parameters<Parameters>();
  Corner In{.X = P.wOffset, .Y = P.hOffset};
  Corner Linear;
  if constexpr (requires { P.spitch; }) {
    In.Array = idOf(P.dst);
    Linear.Pitch = P.spitch;
  } else {
    In.Array = idOf(P.src);
    Linear.Pitch = P.dpitch;
  }
  C.S.State.refuseCopy(In, Linear, {P.width, P.height});
}

template <typename Parameters> static void explainSlices(const Call &C) {
  const cudaMemcpy3DParms *P = C.parameters<Parameters>().p;
  if (!P || !failedWith(C, cudaErrorInvalidPitchValue))
    return;
  const uint64_t Handle = idOf(P->dstArray ? P->dstArray : P->srcArray);
  const MemoryPtr Array = C.S.State.Memories.array(Handle);
  if (!Array)
    return;
  const uint64_t Texel = Array->Array->Texel.texelBytes();
  const cudaPos &At = P->dstArray ? P->dstPos : P->srcPos;
  const cudaPitchedPtr &Linear = P->dstArray ? P->srcPtr : P->dstPtr;
  C.S.State.refuseCopy(
      {0, Handle, At.x * Texel, At.y, At.z},
      {.Pitch = Linear.pitch, .Rows = Linear.ysize},
      {P->extent.width * Texel, P->extent.height, P->extent.depth});
}

static constexpr Handler Handlers[] = {
    {"cudaMallocArray", Phase::After,
     explainArray<cudaMallocArray_v3020_params>},
    {"cudaMalloc3DArray", Phase::After,
     explainArray<cudaMalloc3DArray_v3020_params>},
    {"cudaMallocMipmappedArray", Phase::After,
     explainArray<cudaMallocMipmappedArray_v5000_params>},
    {"cudaCreateTextureObject", Phase::After, explainTexture},
    {"cudaCreateTextureObject_v2", Phase::After, explainTexture},
    {"cudaCreateSurfaceObject", Phase::After, explainSurface},
    {"cudaMemcpy2DToArray", Phase::After,
     explainRows<cudaMemcpy2DToArray_v3020_params>},
    {"cudaMemcpy2DToArrayAsync", Phase::After,
     explainRows<cudaMemcpy2DToArrayAsync_v3020_params>},
    {"cudaMemcpy2DFromArray", Phase::After,
     explainRows<cudaMemcpy2DFromArray_v3020_params>},
    {"cudaMemcpy2DFromArrayAsync", Phase::After,
     explainRows<cudaMemcpy2DFromArrayAsync_v3020_params>},
    {"cudaMemcpy3D", Phase::After, explainSlices<cudaMemcpy3D_v3020_params>},
    {"cudaMemcpy3DAsync", Phase::After,
     explainSlices<cudaMemcpy3DAsync_v3020_params>},
};

std::span<const Handler> refusalHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
