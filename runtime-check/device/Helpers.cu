// The kernels that run before and after a checked launch; see Job.h.
#include "runtime-check/device/Job.h"

using namespace ttidy::sanitizer;
using Word = unsigned long long;

namespace {

template <typename T> __device__ T *deviceData(const Job &J) {
  return reinterpret_cast<T *>(J.Device + sizeof(JobHeader));
}

template <typename T> __device__ T *hostData(const Job &J) {
  return reinterpret_cast<T *>(J.Host + sizeof(Mailbox));
}

__device__ Word mix(Word Value, Word Place) {
  Value = (Value + Place * 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
  Value = (Value ^ Value >> 31) * 0x94d049bb133111eb;
  return Value ^ Value >> 29;
}

__device__ Word mix(uint2 Value, Word Place) {
  return mix(Word(Value.y) << 32 | Value.x, Place);
}

__device__ Word mix(uint4 Value, Word Place) {
  return mix(uint2{Value.x, Value.y}, 2 * Place) +
         mix(uint2{Value.z, Value.w}, 2 * Place + 1);
}

template <typename Unit>
__device__ Unit unitAt(const Watch &W, uint64_t Index) {
  const uint64_t PerRow = W.RowBytes / sizeof(Unit);
  const uint64_t Row = Index / PerRow, X = Index % PerRow * sizeof(Unit);
  const int Y = Row % W.Rows, Z = Row / W.Rows;
  constexpr auto Mode = cudaBoundaryModeZero;
  switch (W.Shape) {
  case Geometry::Elements:
    return *reinterpret_cast<const Unit *>(W.Base + Row * W.Pitch + X);
  case Geometry::Line:
    return surf1Dread<Unit>(W.Base, X, Mode);
  case Geometry::Plane:
    return surf2Dread<Unit>(W.Base, X, Y, Mode);
  case Geometry::Volume:
    return surf3Dread<Unit>(W.Base, X, Y, Z, Mode);
  case Geometry::LayeredLine:
    return surf1DLayeredread<Unit>(W.Base, X, Z, Mode);
  default:
    return surf2DLayeredread<Unit>(W.Base, X, Y, Z, Mode);
  }
}

template <typename Unit> __device__ Word shareOfHash(const Watch &W) {
  const uint64_t Begin = blockIdx.x * W.unitsPerChunk();
  const uint64_t End = min(Begin + W.unitsPerChunk(), W.units());
  Word Sum = 0;
  if (W.Shape == Geometry::Elements && W.Rows == 1) {
    const auto *Units = reinterpret_cast<const Unit *>(W.Base);
#pragma unroll 4
    for (uint64_t I = Begin + threadIdx.x; I < End; I += Job::Threads)
      Sum += mix(Units[I], I);
    return Sum;
  }
#pragma unroll 1
  for (uint64_t I = Begin + threadIdx.x; I < End; I += Job::Threads)
    Sum += mix(unitAt<Unit>(W, I), I);
  return Sum;
}

/// Of the block's chunk. The whole block must call it.
__device__ Word hashOfChunk(const Watch &W) {
  __shared__ Word Total;
  if (!threadIdx.x)
    Total = 0;
  __syncthreads();
  Word Sum = W.UnitBytes == 16  ? shareOfHash<uint4>(W)
             : W.UnitBytes == 8 ? shareOfHash<uint2>(W)
             : W.UnitBytes == 4 ? shareOfHash<unsigned>(W)
             : W.UnitBytes == 2 ? shareOfHash<unsigned short>(W)
                                : shareOfHash<unsigned char>(W);
  for (int Step = 16; Step; Step /= 2)
    Sum += __shfl_xor_sync(~0U, Sum, Step);
  if (threadIdx.x % 32 == 0)
    atomicAdd(&Total, Sum);
  __syncthreads();
  return Total;
}

__device__ uint32_t chunkNumber() {
  return blockIdx.y * Watch::MostChunks + blockIdx.x;
}

/// Calls Visit with the index of each 16 bytes that are this thread's.
template <typename Visitor>
__device__ void forEachPiece(uint64_t Bytes, Visitor Visit) {
  for (uint64_t I = blockIdx.x * Job::Threads + threadIdx.x; I * 16 < Bytes;
       I += gridDim.x * Job::Threads)
    Visit(I);
}

__device__ void signalDone(const Job &J) {
  __threadfence_system();
  reinterpret_cast<volatile Mailbox *>(J.Host)->Done = 1;
}

/// Each thread sums one word of all the tallies. One block does it all.
__device__ void deliverTallies(const Job &J) {
  static_assert(sizeof(BandTally) == sizeof(Gauge));
  constexpr uint32_t Words = sizeof(Gauge) / 4;
  static_assert((MostGauges + 1) * Words <= Job::Threads);
  const uint32_t Stride = J.TallyBytes / 4;
  const uint32_t Field = threadIdx.x % Words * 4;
  if (threadIdx.x >= Stride)
    return;
  const bool IsBand = threadIdx.x < Words;
  uint32_t *const Own = deviceData<uint32_t>(J) + threadIdx.x;
  if (IsBand || Field < offsetof(Gauge, Count)) {
    uint32_t Sum = 0;
#pragma unroll 32
    for (uint32_t I = 0; I < TallyCount; ++I)
      Sum = IsBand ? Sum | Own[I * Stride] : max(Sum, Own[I * Stride]);
    hostData<uint32_t>(J)[threadIdx.x] = Sum;
  } else if (Field == offsetof(Gauge, Count)) {
    Word Sum = 0;
#pragma unroll 32
    for (uint32_t I = 0; I < TallyCount; ++I)
      Sum += *reinterpret_cast<const Word *>(Own + I * Stride);
    hostData<Word>(J)[threadIdx.x / 2] = Sum;
  }
}

} // namespace

/// With watches, the grid has a row of blocks for each, and a block for each
/// chunk.
extern "C" __global__ void __launch_bounds__(Job::Threads)
    __ttidy_before(const __grid_constant__ Job J) {
  if (!J.Device)
    return;
  if (!chunkNumber() && !threadIdx.x)
    reinterpret_cast<JobHeader *>(J.Device)->FinishedBlocks = 0;
  if (J.WatchCount) {
    const Word Hash = hashOfChunk(J.Watches[blockIdx.y]);
    if (!threadIdx.x)
      deviceData<Word>(J)[chunkNumber()] = Hash;
    return;
  }
  forEachPiece(J.ResultBytes, [&](uint64_t I) {
    deviceData<uint4>(J)[I] =
        I * 16 < J.UploadBytes ? __ldcv(hostData<uint4>(J) + I) : uint4{};
  });
  forEachPiece(J.ShadowBytes, [&](uint64_t I) {
    reinterpret_cast<uint4 *>(J.Shadow)[I] = {};
  });
  // A programmatic dependent launch may start before our stores are flushed.
  __threadfence();
}

extern "C" __global__ void __launch_bounds__(Job::Threads)
    __ttidy_after(const __grid_constant__ Job J) {
  if (!J.Device)
    return;
  if (J.TallyBytes) {
    deliverTallies(J);
    __syncthreads();
    forEachPiece(J.ResultBytes,
                 [&](uint64_t I) { deviceData<uint4>(J)[I] = {}; });
    __syncthreads();
    if (!threadIdx.x)
      signalDone(J);
    return;
  }
  if (J.WatchCount) {
    const Word Hash = hashOfChunk(J.Watches[blockIdx.y]);
    if (!threadIdx.x && Hash != deviceData<Word>(J)[chunkNumber()]) {
      hostData<uint8_t>(J)[chunkNumber()] = 1;
      __threadfence_system();
    }
  } else {
    forEachPiece(J.ResultBytes, [&](uint64_t I) {
      if (I * 16 < sizeof(Control) || I * 16 >= J.ResultsFrom)
        hostData<uint4>(J)[I] = deviceData<uint4>(J)[I];
    });
    __threadfence_system();
  }
  __syncthreads();
  auto *Header = reinterpret_cast<JobHeader *>(J.Device);
  if (!threadIdx.x &&
      atomicAdd(&Header->FinishedBlocks, 1) + 1 == gridDim.x * gridDim.y)
    signalDone(J);
}
