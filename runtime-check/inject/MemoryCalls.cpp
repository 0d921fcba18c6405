// Allocations, arrays, copies and fills.
#include "runtime-check/inject/Session.h"
#include <algorithm>

namespace ttidy::sanitizer {

Format formatOf(CUarray_format Kind, unsigned Components) {
  static constexpr std::pair<CUarray_format, Format> Formats[] = {
      {CU_AD_FORMAT_UNSIGNED_INT8, {1}},  {CU_AD_FORMAT_SIGNED_INT8, {1}},
      {CU_AD_FORMAT_UNSIGNED_INT16, {2}}, {CU_AD_FORMAT_SIGNED_INT16, {2}},
      {CU_AD_FORMAT_UNSIGNED_INT32, {4}}, {CU_AD_FORMAT_SIGNED_INT32, {4}},
      {CU_AD_FORMAT_HALF, {2, 1, true}},  {CU_AD_FORMAT_FLOAT, {4, 1, true}}};
  for (const auto &[Known, F] : Formats)
    if (Kind == Known)
      return {F.ComponentBytes, Components, F.IsFloat};
  // The normalized formats come as three of 8 bits, then three of 16, twice.
  if (Kind >= CU_AD_FORMAT_UNORM_INT8X1 && Kind <= CU_AD_FORMAT_SNORM_INT16X4)
    return {static_cast<unsigned>(Kind - CU_AD_FORMAT_UNORM_INT8X1) / 3 % 2 + 1,
            Components, true};
  return {};
}

static ArrayShape shapeOf(const CUDA_ARRAY3D_DESCRIPTOR &D) {
  return {{D.Width, D.Height, D.Depth},
          formatOf(D.Format, D.NumChannels),
          (D.Flags & CUDA_ARRAY3D_LAYERED) != 0,
          (D.Flags & CUDA_ARRAY3D_CUBEMAP) != 0};
}

MemoryPtr arrayOf(const Call &C, CUarray Handle) {
  if (MemoryPtr Known = C.S.State.array(idOf(Handle)))
    return Known;
  CUDA_ARRAY3D_DESCRIPTOR Shape;
  if (!C.succeeded() || cuArray3DGetDescriptor(&Shape, Handle))
    return nullptr;
  MemoryPtr Adopted =
      C.S.State.createArray(C.context(), idOf(Handle), shapeOf(Shape));
  Adopted->SawAllocation = false;
  return Adopted;
}

template <typename Handle>
static void createArray(const Call &C, Handle *Made,
                        const CUDA_ARRAY3D_DESCRIPTOR *Shape) {
  if (C.succeeded())
    C.S.State.createArray(C.context(), idOf(*Made), shapeOf(*Shape));
  else if (Shape)
    C.S.State.refuseArray(shapeOf(*Shape), C.S.limitsOf(C.context()));
}

template <typename Parameters> static void allocate(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  if (P.bytesize)
    C.S.State.allocate(C.context(), *P.dptr, P.bytesize);
}

static void makeRoom(const Call &C, uint64_t Bytes) {
  if (const std::unique_lock Idle(C.S.Running, std::try_to_lock); Idle)
    C.S.Workspaces[C.context()].makeRoom(Bytes);
}

namespace {

struct Box {
  uint64_t Width, Height = 1, Depth = 1; ///< The width is in bytes.
};

/// Where a box lies in linear memory or an array.
struct Corner {
  uint64_t Address = 0;
  CUarray Array = nullptr;
  uint64_t X = 0, Y = 0, Z = 0, Pitch = 0, Rows = 0;
};

} // namespace

static Span spanOf(const Call &C, Corner At, Box Size) {
  if (!Size.Width || !Size.Height || !Size.Depth)
    return {};
  const MemoryPtr M =
      At.Array ? arrayOf(C, At.Array) : C.S.State.memoryAt(At.Address);
  if (M && M->Array) {
    At.Pitch = M->Array->Size[0] * M->Array->Texel.texelBytes();
    At.Rows = std::max<uint64_t>(M->Array->Size[1], 1);
  }
  const uint64_t Low = At.Address + (At.Z * At.Rows + At.Y) * At.Pitch + At.X;
  return {M,
          {Low,
           Low + ((Size.Depth - 1) * At.Rows + Size.Height - 1) * At.Pitch +
               Size.Width,
           Size.Width * Size.Height * Size.Depth}};
}

/// A call without a stream returns early only if no host memory takes part. An
/// upload from pageable memory may too, but no race with one has been seen.
template <typename Parameters>
static void transfer(const Call &C, const Parameters &P, Corner To,
                     std::optional<Corner> From, Box Size) {
  CUstream Stream = nullptr;
  constexpr bool IsAsync = requires { P.hStream; };
  if constexpr (IsAsync)
    Stream = P.hStream;
  if (C.isCapturing(Stream))
    return;
  const Span Target = spanOf(C, To, Size);
  const Span Source = From ? spanOf(C, *From, Size) : Span();
  C.S.State.copy(C.streamId(Stream), Target, Source);
  const auto OnDevice = [](const Span &S) {
    return S.Where && S.Where->SawAllocation;
  };
  const auto Pageable = [&](const Corner &At) {
    unsigned Type = 0;
    return !At.Array &&
           cuPointerGetAttribute(&Type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 At.Address);
  };
  if (IsAsync
          ? !Target.Where && C.S.State.Order.sawSeveralStreams() && Pageable(To)
          : !OnDevice(Target) || (From && !OnDevice(Source)))
    C.S.State.Order.hostWaitsForStream(C.streamId(Stream));
}

// The calls name their parameters alike, so these serve them all.
#define TTIDY_CORNER(NAME, SIDE)                                               \
  template <typename Parameters> static Corner NAME(const Parameters &P) {     \
    Corner At;                                                                 \
    if constexpr (requires { P.SIDE##MemoryType; }) {                          \
      if (P.SIDE##MemoryType == CU_MEMORYTYPE_ARRAY)                           \
        At.Array = P.SIDE##Array;                                              \
      else                                                                     \
        At.Address = P.SIDE##MemoryType == CU_MEMORYTYPE_HOST                  \
                         ? idOf(P.SIDE##Host)                                  \
                         : P.SIDE##Device;                                     \
      At.X = P.SIDE##XInBytes;                                                 \
      At.Y = P.SIDE##Y;                                                        \
    } else if constexpr (requires { P.SIDE##Array; }) {                        \
      At = {0, P.SIDE##Array, P.SIDE##Offset};                                 \
    } else if constexpr (requires { P.SIDE##Device; }) {                       \
      At.Address = P.SIDE##Device;                                             \
    } else if constexpr (requires { P.SIDE##Host; }) {                         \
      At.Address = idOf(P.SIDE##Host);                                         \
    } else {                                                                   \
      At.Address = P.SIDE;                                                     \
    }                                                                          \
    if constexpr (requires { P.SIDE##Pitch; })                                 \
      At.Pitch = P.SIDE##Pitch;                                                \
    if constexpr (requires { P.SIDE##Z; }) {                                   \
      At.Z = P.SIDE##Z;                                                        \
      At.Rows = P.SIDE##Height;                                                \
    }                                                                          \
    return At;                                                                 \
  }
TTIDY_CORNER(targetOf, dst)
TTIDY_CORNER(sourceOf, src)
#undef TTIDY_CORNER

template <typename Parameters> static void copy(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  if constexpr (requires { P.pCopy; }) {
    Box Size{P.pCopy->WidthInBytes, P.pCopy->Height};
    if constexpr (requires { P.pCopy->Depth; })
      Size.Depth = P.pCopy->Depth;
    transfer(C, P, targetOf(*P.pCopy), sourceOf(*P.pCopy), Size);
  } else {
    transfer(C, P, targetOf(P), sourceOf(P), {P.ByteCount});
  }
}

template <typename Parameters, unsigned UnitBytes>
static void fill(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  if constexpr (requires { P.N; })
    transfer(C, P, targetOf(P), std::nullopt, {P.N * UnitBytes});
  else
    transfer(C, P, targetOf(P), std::nullopt, {P.Width * UnitBytes, P.Height});
}

static void waitForAll(const Call &C) { C.S.State.Order.hostWaitsForAll(); }

#define TTIDY_COPY(NAME) {#NAME, Phase::OnSuccess, copy<NAME##_params>}
#define TTIDY_FILL(NAME, UNIT)                                                 \
  {#NAME "_v2", Phase::OnSuccess, fill<NAME##_v2_params, UNIT>}, {             \
    #NAME "Async", Phase::OnSuccess, fill<NAME##Async_params, UNIT>            \
  }

// Memory is forgotten before it is freed: afterwards another thread may have
// it.
static constexpr Handler Handlers[] = {
    {"cuMemAlloc_v2", Phase::Before,
     [](const Call &C) {
       makeRoom(C, C.parameters<cuMemAlloc_v2_params>().bytesize);
     }},
    {"cuMemAllocPitch_v2", Phase::Before,
     [](const Call &C) {
       const auto &P = C.parameters<cuMemAllocPitch_v2_params>();
       makeRoom(C, P.WidthInBytes * P.Height);
     }},
    {"cuMemAlloc_v2", Phase::OnSuccess, allocate<cuMemAlloc_v2_params>},
    {"cuMemAllocManaged", Phase::OnSuccess, allocate<cuMemAllocManaged_params>},
    {"cuMemAllocAsync", Phase::OnSuccess, allocate<cuMemAllocAsync_params>},
    {"cuMemAllocFromPoolAsync", Phase::OnSuccess,
     allocate<cuMemAllocFromPoolAsync_params>},
    {"cuMemAllocPitch_v2", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuMemAllocPitch_v2_params>();
       if (P.Height && P.WidthInBytes)
         C.S.State.allocate(C.context(), *P.dptr, *P.pPitch * P.Height);
     }},
    {"cuMemFree_v2", Phase::Before,
     [](const Call &C) {
       C.S.State.free(C.parameters<cuMemFree_v2_params>().dptr);
     }},
    {"cuMemFreeAsync", Phase::Before,
     [](const Call &C) {
       if (const auto &P = C.parameters<cuMemFreeAsync_params>();
           !C.isCapturing(P.hStream))
         C.S.State.free(P.dptr);
     }},
    {"cuMemFreeHost", Phase::Before,
     [](const Call &C) {
       C.S.State.free(idOf(C.parameters<cuMemFreeHost_params>().p));
     }},
    {"cuMemHostUnregister", Phase::Before,
     [](const Call &C) {
       C.S.State.free(idOf(C.parameters<cuMemHostUnregister_params>().p));
     }},
    {"cuMemFree_v2", Phase::OnSuccess, waitForAll},
    {"cuMemFreeHost", Phase::OnSuccess, waitForAll},
    {"cuArrayDestroy", Phase::OnSuccess, waitForAll},

    {"cuArray3DCreate_v2", Phase::After,
     [](const Call &C) {
       const auto &P = C.parameters<cuArray3DCreate_v2_params>();
       createArray(C, P.pHandle, P.pAllocateArray);
     }},
    {"cuArrayCreate_v2", Phase::After,
     [](const Call &C) {
       const auto &P = C.parameters<cuArrayCreate_v2_params>();
       if (const CUDA_ARRAY_DESCRIPTOR *D = P.pAllocateArray) {
         const CUDA_ARRAY3D_DESCRIPTOR Shape{D->Width,  D->Height,      0,
                                             D->Format, D->NumChannels, 0};
         createArray(C, P.pHandle, &Shape);
       }
     }},
    {"cuMipmappedArrayCreate", Phase::After,
     [](const Call &C) {
       const auto &P = C.parameters<cuMipmappedArrayCreate_params>();
       createArray(C, P.pHandle, P.pMipmappedArrayDesc);
     }},
    {"cuMipmappedArrayGetLevel", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuMipmappedArrayGetLevel_params>();
       const MemoryPtr Whole = C.S.State.array(idOf(P.hMipmappedArray));
       if (const MemoryPtr Level = arrayOf(C, *P.pLevelArray); Level && Whole)
         Level->Mipmap = Whole->Id;
     }},
    // The handle of a graphics resource's array may name another one each time.
    {"cuGraphicsSubResourceGetMappedArray", Phase::OnSuccess,
     [](const Call &C) {
       C.S.State.forgetArray(idOf(
           *C.parameters<cuGraphicsSubResourceGetMappedArray_params>().pArray));
     }},
    {"cuArrayDestroy", Phase::Before,
     [](const Call &C) {
       C.S.State.destroyArray(
           idOf(C.parameters<cuArrayDestroy_params>().hArray));
     }},
    {"cuMipmappedArrayDestroy", Phase::Before,
     [](const Call &C) {
       C.S.State.destroyArray(idOf(
           C.parameters<cuMipmappedArrayDestroy_params>().hMipmappedArray));
     }},

    TTIDY_COPY(cuMemcpy),
    TTIDY_COPY(cuMemcpyAsync),
    TTIDY_COPY(cuMemcpyHtoD_v2),
    TTIDY_COPY(cuMemcpyHtoDAsync_v2),
    TTIDY_COPY(cuMemcpyDtoH_v2),
    TTIDY_COPY(cuMemcpyDtoHAsync_v2),
    TTIDY_COPY(cuMemcpyDtoD_v2),
    TTIDY_COPY(cuMemcpyDtoDAsync_v2),
    TTIDY_COPY(cuMemcpyHtoA_v2),
    TTIDY_COPY(cuMemcpyHtoAAsync_v2),
    TTIDY_COPY(cuMemcpyAtoH_v2),
    TTIDY_COPY(cuMemcpyAtoHAsync_v2),
    TTIDY_COPY(cuMemcpyDtoA_v2),
    TTIDY_COPY(cuMemcpyAtoD_v2),
    TTIDY_COPY(cuMemcpyAtoA_v2),
    TTIDY_COPY(cuMemcpy2D_v2),
    TTIDY_COPY(cuMemcpy2DUnaligned_v2),
    TTIDY_COPY(cuMemcpy2DAsync_v2),
    TTIDY_COPY(cuMemcpy3D_v2),
    TTIDY_COPY(cuMemcpy3DAsync_v2),
    TTIDY_COPY(cuMemcpy3DPeer),
    TTIDY_COPY(cuMemcpy3DPeerAsync),
    TTIDY_COPY(cuMemcpyPeer),
    TTIDY_COPY(cuMemcpyPeerAsync),
    {"cuMemcpy*", Phase::OnSuccess,
     [](const Call &C) { C.S.State.noteReadOfAll(); }},
    TTIDY_FILL(cuMemsetD8, 1),
    TTIDY_FILL(cuMemsetD16, 2),
    TTIDY_FILL(cuMemsetD32, 4),
    TTIDY_FILL(cuMemsetD2D8, 1),
    TTIDY_FILL(cuMemsetD2D16, 2),
    TTIDY_FILL(cuMemsetD2D32, 4),
};

std::span<const Handler> memoryHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
