// Allocations, arrays, copies and fills.
#include "checker/base/CudaValidity.h"
#include "runtime-check/inject/Session.h"
#include "runtime-check/inject/Tensors.h"
#include <algorithm>
#include <bit>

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
  if (MemoryPtr Known = C.S.State.Memories.array(idOf(Handle)))
    return Known;
  CUDA_ARRAY3D_DESCRIPTOR Shape;
  if (C.Data.callbackSite != CUPTI_API_EXIT || !C.succeeded() ||
      cuArray3DGetDescriptor(&Shape, Handle))
    return nullptr;
  MemoryPtr Adopted =
      C.S.State.Memories.createArray(C.context(), idOf(Handle), shapeOf(Shape));
  Adopted->SawAllocation = false;
  return Adopted;
}

MemoryPtr mipmapOf(const Call &C, CUmipmappedArray Handle) {
  Tracker &State = C.S.State;
  if (CUarray Finest = nullptr; C.succeeded() &&
                                !State.Memories.array(idOf(Handle)) &&
                                !cuMipmappedArrayGetLevel(&Finest, Handle, 0))
    if (const MemoryPtr Level = arrayOf(C, Finest))
      State.Memories.createArray(C.context(), idOf(Handle), *Level->Array)
          ->SawAllocation = false;
  return State.Memories.array(idOf(Handle));
}

MemoryPtr adoptMemory(const Call &C, uint64_t Address) {
  Tracker &State = C.S.State;
  MemoryPtr Known = State.Memories.memoryAt(Address);
  // A reservation belongs to no context.
  if (State.Memories.isInPool(Address) ||
      (Known && (Known->SawAllocation || !Known->Context)))
    return Known;
  CUdeviceptr Base = 0;
  size_t Bytes = 0;
  CUpointer_attribute Names[] = {CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                                 CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void *Values[] = {&Base, &Bytes};
  if (cuPointerGetAttributes(2, Names, Values, Address) || !Bytes)
    return nullptr;
  if (!Known || Known->Base != Base || Known->Bytes != Bytes) {
    Known = State.Memories.allocate(C.context(), Base, Bytes);
    Known->SawAllocation = false;
  }
  return Known;
}

template <typename Handle>
static void createArray(const Call &C, Handle *Made,
                        const CUDA_ARRAY3D_DESCRIPTOR *Shape) {
  C.S.State.Order.outlastUpload();
  if (C.succeeded())
    C.S.State.Memories.createArray(C.context(), idOf(*Made), shapeOf(*Shape));
  else if (Shape)
    C.S.State.Textures.refuseArray(
        judgeArray(shapeOf(*Shape), C.S.Devices.limitsOf(C.context())));
}

template <typename Parameters> static void allocate(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  if (!P.bytesize)
    return;
  bool IsDeviceOnly = !std::is_same_v<Parameters, cuMemAllocManaged_params>;
  // A graph's memory is there only while the graph runs.
  constexpr bool IsStreamOrdered = requires { P.hStream; };
  if constexpr (IsStreamOrdered)
    IsDeviceOnly = !C.isCapturing(P.hStream);
  C.S.State.Order.outlastUpload();
  Memory &M = *C.S.State.Memories.allocate(C.context(), *P.dptr, P.bytesize);
  M.IsDeviceOnly = IsDeviceOnly;
  M.IsStreamOrdered = IsStreamOrdered;
}

/// Gives the shadows back if the program would otherwise lack these bytes.
static void makeRoom(const Call &C, uint64_t Bytes) {
  followTensors(C);
  if (!C.context() || !C.S.Devices.workspace(C.context()).hasShadows())
    return;
  if (const RelaxedCapture Relaxed; !fitsOnDevice(Bytes))
    C.S.freeShadows(C.context());
}

template <typename Parameters> static void beforeAllocating(const Call &C) {
  makeRoom(C, C.parameters<Parameters>().bytesize);
}

static void freeNow(const Call &C) {
  Tracker &State = C.S.State;
  const CUdeviceptr Base = C.parameters<cuMemFree_v2_params>().dptr;
  if (const MemoryPtr M = State.Memories.memoryAt(Base);
      M && M->IsStreamOrdered) {
    C.S.Results.waitForReaders(M->whole());
    State.freeAtOnce(Base);
  } else if (Base) {
    State.Memories.free(Base);
    State.Order.hostWaitsForAll();
  }
}

static void freeInStream(const Call &C) {
  const auto &P = C.parameters<cuMemFreeAsync_params>();
  if (C.isCapturing(P.hStream))
    return;
  if (const MemoryPtr M = C.S.State.Memories.memoryAt(P.dptr))
    C.S.Results.waitForReaders(M->whole(), C.streamId(P.hStream));
  C.S.State.freeInStream(P.dptr, C.streamId(P.hStream));
}

static void judgePointer(const Call &C, uint64_t Pointer, const char *Use,
                         const char *Fix) {
  if (const MemoryPtr Array =
          C.S.State.Memories.arrayBehind(Pointer, !C.succeeded()))
    C.S.State.Out.reportHere(arrayAsPointer(*Array, Use, Fix));
}

template <typename Parameters> static void judgeFree(const Call &C) {
  judgePointer(C, C.parameters<Parameters>().dptr, "freed as linear memory",
               "free it with cudaFreeArray");
}

static Span spanOf(const Call &C, Corner At, Box Size) {
  if (!Size.Width || !Size.Height || !Size.Depth)
    return {};
  const MemoryPtr M = At.Array ? arrayOf(C, handleOf<CUarray>(At.Array))
                               : C.S.State.Memories.memoryAt(At.Address);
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

/// Unlike host memory, managed memory and what we know nothing of.
static bool isOnDevice(const Span &S) {
  if (!S.Where)
    return false;
  if (S.Where->IsDeviceOnly || S.Where->Array)
    return S.Where->SawAllocation;
  unsigned Type = 0;
  unsigned IsManaged = 0;
  CUpointer_attribute Names[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 CU_POINTER_ATTRIBUTE_IS_MANAGED};
  void *Values[] = {&Type, &IsManaged};
  return !cuPointerGetAttributes(2, Names, Values, S.Bytes.Low) &&
         Type == CU_MEMORYTYPE_DEVICE && !IsManaged;
}

static void judgeTransfer(const Call &C, const Corner &To,
                          const std::optional<Corner> &From, const Box &Size) {
  constexpr const char *CopyToArray =
      "copy with cudaMemcpy2DToArray or cudaMemcpy3D";
  judgePointer(C, To.Address,
               From ? "the target of a plain copy" : "the target of a fill",
               CopyToArray);
  if (!From)
    return;
  judgePointer(C, From->Address, "the source of a plain copy",
               "copy with cudaMemcpy2DFromArray or cudaMemcpy3D");
  if (!C.succeeded())
    C.S.State.refuseCopy(To, *From, Size);
}

/// A call without a stream returns early only if no host memory takes part. An
/// upload from pageable memory may too, but no race with one has been seen.
template <typename Parameters>
static void transfer(const Call &C, const Parameters &P, Corner To,
                     std::optional<Corner> From, Box Size) {
  judgeTransfer(C, To, From, Size);
  CUstream Stream = nullptr;
  constexpr bool IsAsync = requires { P.hStream; };
  if constexpr (IsAsync)
    Stream = P.hStream;
  if (!C.succeeded() || C.isCapturing(Stream))
    return;
  const Span Target = spanOf(C, To, Size);
  const Span Source = From ? spanOf(C, *From, Size) : Span();
  const auto Pageable = [&](const Corner &At) {
    unsigned Type = 0;
    return !At.Array &&
           cuPointerGetAttribute(&Type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 At.Address);
  };
  StreamOrder &Order = C.S.State.Order;
  const StreamId On = C.streamId(Stream);
  // It waits for the work before it, and returns once its data is staged.
  const bool IsStaged = !IsAsync && From && isOnDevice(Target) &&
                        Target.Bytes.Bytes > uint64_t{PromptUpload} &&
                        !Source.Where && Pageable(*From);
  if (IsStaged)
    Order.hostWaitsForStream(On);
  C.S.State.copy(On, Target, Source);
  if (IsStaged)
    Order.stageUpload(On);
  else if (IsAsync ? !Target.Where && Pageable(To)
                   : !isOnDevice(Target) || (From && !isOnDevice(Source)))
    Order.hostWaitsForStream(On);
}

// The calls name their parameters alike, so these serve them all.
#define TTIDY_CORNER(NAME, SIDE)                                               \
  template <typename Parameters> static Corner NAME(const Parameters &P) {     \
    Corner At;                                                                 \
    if constexpr (requires { P.SIDE##MemoryType; }) {                          \
      if (P.SIDE##MemoryType == CU_MEMORYTYPE_ARRAY)                           \
        At.Array = idOf(P.SIDE##Array);                                        \
      else                                                                     \
        At.Address = P.SIDE##MemoryType == CU_MEMORYTYPE_HOST                  \
                         ? idOf(P.SIDE##Host)                                  \
                         : P.SIDE##Device;                                     \
      At.X = P.SIDE##XInBytes;                                                 \
      At.Y = P.SIDE##Y;                                                        \
    } else if constexpr (requires { P.SIDE##Array; }) {                        \
      At = {0, idOf(P.SIDE##Array), P.SIDE##Offset};                           \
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
    if (!P.pCopy)
      return;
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

void followCopy(const Call &C, StreamId Stream, const CUDA_MEMCPY3D &Copy) {
  const Box Size{Copy.WidthInBytes, Copy.Height, Copy.Depth};
  C.S.State.copy(Stream, spanOf(C, targetOf(Copy), Size),
                 spanOf(C, sourceOf(Copy), Size));
}

void followFill(const Call &C, StreamId Stream,
                const CUDA_MEMSET_NODE_PARAMS &Fill) {
  C.S.State.copy(Stream,
                 spanOf(C, {.Address = Fill.dst, .Pitch = Fill.pitch},
                        {Fill.width * Fill.elementSize, Fill.height}),
                 {});
}

#if CUDA_VERSION >= 12080
template <typename Parameters> static void copyBatch(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  for (size_t I = 0; !C.isCapturing(P.hStream) && I < P.count; ++I)
    C.S.State.copy(C.streamId(P.hStream), spanOf(C, {P.dsts[I]}, {P.sizes[I]}),
                   spanOf(C, {P.srcs[I]}, {P.sizes[I]}));
}

/// These count in elements, which are bytes unless an array takes part.
static void copyBox(const Call &C, StreamId Stream,
                    const CUDA_MEMCPY3D_BATCH_OP &Copy) {
  uint64_t Element = 1;
  for (const CUmemcpy3DOperand &Side : {Copy.src, Copy.dst})
    if (Side.type == CU_MEMCPY_OPERAND_TYPE_ARRAY)
      if (const MemoryPtr M = arrayOf(C, Side.op.array.array))
        Element = M->Array->Texel.texelBytes();
  const CUextent3D &Size = Copy.extent;
  const auto SpanOf = [&](const CUmemcpy3DOperand &Side) {
    Corner At;
    if (const auto &A = Side.op.array;
        Side.type == CU_MEMCPY_OPERAND_TYPE_ARRAY)
      At = {0, idOf(A.array), A.offset.x * Element, A.offset.y, A.offset.z};
    else
      At = {.Address = Side.op.ptr.ptr,
            .Pitch = std::max(Side.op.ptr.rowLength, Size.width) * Element,
            .Rows = std::max(Side.op.ptr.layerHeight, Size.height)};
    return spanOf(C, At, {Size.width * Element, Size.height, Size.depth});
  };
  C.S.State.copy(Stream, SpanOf(Copy.dst), SpanOf(Copy.src));
}

template <typename Parameters> static void copyBoxes(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  for (size_t I = 0; !C.isCapturing(P.hStream) && I < P.numOps; ++I)
    copyBox(C, C.streamId(P.hStream), P.opList[I]);
}
#endif

static void waitForAll(const Call &C) { C.S.State.Order.hostWaitsForAll(); }

#define TTIDY_COPY(NAME) {#NAME, Phase::After, copy<NAME##_params>}
#define TTIDY_FILL(NAME, UNIT)                                                 \
  {#NAME "_v2", Phase::After, fill<NAME##_v2_params, UNIT>}, {                 \
    #NAME "Async", Phase::After, fill<NAME##Async_params, UNIT>                \
  }

// Memory is forgotten before it is freed: afterwards another thread may have
// it.
static constexpr Handler Handlers[] = {
    {"cuMemAlloc_v2", Phase::Before, beforeAllocating<cuMemAlloc_v2_params>},
    {"cuMemAllocAsync", Phase::Before,
     beforeAllocating<cuMemAllocAsync_params>},
    {"cuMemCreate", Phase::Before,
     [](const Call &C) {
       makeRoom(C, C.parameters<cuMemCreate_params>().size);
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
         C.S.State.Memories
             .allocate(C.context(), *P.dptr, *P.pPitch * P.Height)
             ->IsDeviceOnly = true;
     }},
    {"cuMemFree_v2", Phase::Before, freeNow},
    {"cuMemFreeAsync", Phase::Before, freeInStream},
    {"cuMemFree_v2", Phase::After, judgeFree<cuMemFree_v2_params>},
    {"cuMemFreeAsync", Phase::After, judgeFree<cuMemFreeAsync_params>},
    {"cuMemFreeHost", Phase::Before,
     [](const Call &C) {
       C.S.State.Memories.free(idOf(C.parameters<cuMemFreeHost_params>().p));
     }},
    {"cuMemHostUnregister", Phase::Before,
     [](const Call &C) {
       C.S.forgetMemory(idOf(C.parameters<cuMemHostUnregister_params>().p));
     }},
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
       if (C.succeeded()) {
         Memory &Whole = *C.S.State.Memories.array(idOf(*P.pHandle));
         const unsigned Possible =
             std::bit_width(std::ranges::max(Whole.Array->Size));
         Whole.LevelCount = std::clamp(P.numMipmapLevels, 1U, Possible);
       }
     }},
    {"cuMipmappedArrayGetLevel", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuMipmappedArrayGetLevel_params>();
       const MemoryPtr Whole =
           C.S.State.Memories.array(idOf(P.hMipmappedArray));
       if (const MemoryPtr Level = arrayOf(C, *P.pLevelArray); Level && Whole) {
         Level->Mipmap = Whole->Id;
         Whole->Levels[P.level] = Level;
       }
     }},
    {"cuArrayDestroy", Phase::Before,
     [](const Call &C) {
       C.S.State.Memories.destroyArray(
           idOf(C.parameters<cuArrayDestroy_params>().hArray));
     }},
    {"cuMipmappedArrayDestroy", Phase::Before,
     [](const Call &C) {
       C.S.State.Memories.destroyArray(idOf(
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
#if CUDA_VERSION >= 12080
    {"cuMemcpyBatchAsync", Phase::OnSuccess,
     copyBatch<cuMemcpyBatchAsync_params>},
    {"cuMemcpy3DBatchAsync", Phase::OnSuccess,
     copyBoxes<cuMemcpy3DBatchAsync_params>},
#endif
#if CUDA_VERSION >= 13000
    {"cuMemcpyBatchAsync_v2", Phase::OnSuccess,
     copyBatch<cuMemcpyBatchAsync_v2_params>},
    {"cuMemcpy3DBatchAsync_v2", Phase::OnSuccess,
     copyBoxes<cuMemcpy3DBatchAsync_v2_params>},
#endif
    {"cuMemcpy*", Phase::OnSuccess,
     [](const Call &C) {
       C.S.Out.lose(concat(C.Data.functionName, " is unknown to this version"));
       C.S.State.unknownWork(LegacyStream);
     }},
    TTIDY_FILL(cuMemsetD8, 1),
    TTIDY_FILL(cuMemsetD16, 2),
    TTIDY_FILL(cuMemsetD32, 4),
    TTIDY_FILL(cuMemsetD2D8, 1),
    TTIDY_FILL(cuMemsetD2D16, 2),
    TTIDY_FILL(cuMemsetD2D32, 4),
};

std::span<const Handler> memoryHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
