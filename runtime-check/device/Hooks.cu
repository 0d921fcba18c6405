// What a rewritten kernel calls when a site meets a value outside its quiet
// range. The build compiles this to PTX, which is pasted into each such kernel.
#include "runtime-check/device/Cell.h"
#include "runtime-check/device/Footprint.h"

using namespace ttidy::sanitizer;
using Word = unsigned long long; // The type of the 64-bit atomics.

namespace {

/// The lanes of a warp that are here with the same usage. One lane speaks for
/// them all, since atomics on one address queue up.
struct Peers {
  unsigned Lanes;

  __device__ explicit Peers(uint64_t Key)
      : Lanes(__match_any_sync(__activemask(), Word(Key))) {}
  __device__ int leader() const { return __ffs(Lanes) - 1; }
  __device__ bool leads() const {
    unsigned Lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(Lane));
    return Lane == leader();
  }
  /// All peers must call it.
  template <typename T> __device__ void raise(T *Maximum, T Value) const {
    if (!__any_sync(Lanes, Value > *static_cast<volatile T *>(Maximum)))
      return;
    if (Lanes == ~0U) {
      for (int Step = 16; Step; Step /= 2)
        Value = max(Value, __shfl_xor_sync(Lanes, Value, Step));
      if (!leads())
        return;
    }
    atomicMax(Maximum, Value);
  }
};

template <typename T> __device__ T *table(uint64_t Address) {
  return reinterpret_cast<T *>(Address);
}

__device__ Word *word(uint64_t &Field) {
  return reinterpret_cast<Word *>(&Field);
}

/// When the table is full, the spare entry past its end takes the rest.
__device__ Usage &claim(Control &C, uint64_t Key, Peers Group) {
  Usage *Usages = table<Usage>(C.Usages);
  uint32_t Slot = C.UsageMask + 1;
  if (Group.leads()) {
    const uint32_t Start = C.HasUsageForAll
                               ? uint32_t(Key) * C.SiteCount + (Key >> 32)
                               : Key * 0x9e3779b97f4a7c15 >> 40;
    for (uint32_t Probe = 0; Probe <= min(C.UsageMask, 255U); ++Probe) {
      const uint32_t At = (Start + Probe) & C.UsageMask;
      Word Seen = Usages[At].Key; // A stale zero only costs an atomic.
      if (!Seen)
        Seen = atomicCAS(word(Usages[At].Key), 0, Key);
      if (!Seen || Seen == Key) {
        Slot = At;
        break;
      }
    }
    if (Slot > C.UsageMask)
      Usages[Slot].Key = Key;
  }
  return Usages[__shfl_sync(Group.Lanes, Slot, Group.leader())];
}

__device__ void hush(Control &C, uint32_t Site, uint64_t Low, uint64_t High) {
  // One store, so that no reader sees half of it.
  asm volatile("st.global.v2.u64 [%0], {%1, %2};" ::"l"(
                   reinterpret_cast<Quiet *>(&C + 1) + Site),
               "l"(Low), "l"(High)
               : "memory");
}

__device__ uint64_t sizes(uint32_t Start, uint32_t End) {
  return uint64_t(End - Start) << 32 | Start;
}

__device__ void sayLastWords(Control &C, uint64_t Key, uint32_t BandsMet) {
  auto *Words = reinterpret_cast<volatile Usage *>(C.LastWords);
  Words->BandsMet = BandsMet;
  Words->Key = Key;
  __threadfence_system();
}

__device__ void measure(Usage &U, Peers Group, uint64_t Low, uint64_t High,
                        uint32_t Bytes) {
  Group.raise(word(U.NotLow), Word(~Low));
  Group.raise(word(U.High), Word(High));
  if (Group.leads())
    atomicAdd(word(U.Bytes), Word(Bytes) * __popc(Group.Lanes));
}

__device__ uint64_t threadNumber() {
  const uint64_t Block =
      (uint64_t(blockIdx.z) * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return Block * (blockDim.x * blockDim.y * blockDim.z) +
         ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x);
}

__device__ void record(Control &C, Region &R, uint64_t Address, Transition T) {
  Hazard Kind = stateOf(T.Next) == CellState::Updated ? Hazard::InPlace
                                                      : Hazard::WriteRead;
  const Operation Read =
      T.Reader == NoActor ? Operation::Fetch
                          : table<SiteCode>(C.Sites)[T.Reader % C.SiteCount].Op;
  // That is what a surface is for.
  if (Kind == Hazard::InPlace && Read == Operation::SurfaceRead)
    return;
  if (Read == Operation::ReadOnlyLoad)
    Kind = Hazard::ReadOnlyLoad;
  Incident &I = R.Incidents[unsigned(Kind)];
  const Peers Group(reinterpret_cast<uint64_t>(&I));
  if (Group.leads() && !atomicAdd(word(I.Count), __popc(Group.Lanes))) {
    I.Address = Address;
    I.Reader = T.Reader;
    I.Writer = T.Writer;
  }
}

__device__ void touch(Control &C, uint32_t RegionIndex, uint32_t Site,
                      uint64_t Address, uint32_t Bytes, bool Writes) {
  Region &R = table<Region>(C.Regions)[RegionIndex];
  const uint64_t Low = max(Address, R.Begin),
                 High = min(Address + Bytes, R.End);
  if (Low >= High)
    return;
  const Actor Mine = threadNumber() * C.SiteCount;
  const uint64_t Last = (High - 1 - R.Begin) >> R.Shift;
  for (uint64_t Index = (Low - R.Begin) >> R.Shift; Index <= Last; ++Index) {
    Word *Cell = table<Word>(R.Cells) + Index;
    for (Word Old = __ldcg(Cell);;) {
      const Transition T =
          advance(Old, Mine + Site, Mine, C.SiteCount, Writes, C.ActorBits);
      if (T.Next == Old)
        break;
      const Word Seen = atomicCAS(Cell, Old, T.Next);
      if (Seen == Old) {
        if (stateOf(T.Next) >= CellState::Updated)
          record(C, R, R.Begin + (Index << R.Shift), T);
        break;
      }
      Old = Seen;
    }
  }
}

/// Calls Visit with the address and size of each piece that the access uses.
template <typename Visitor>
__device__ void forEachPiece(const View &V, SiteCode Site, uint32_t X,
                             uint32_t Y, uint32_t Z, uint32_t Layer,
                             Visitor Visit) {
  if (Site.Shape >= Geometry::Cube ||
      V.Linear != (Site.Shape == Geometry::Elements))
    return;
  if (V.Linear) {
    if (X < V.Size[0])
      Visit(V.Base + uint64_t(X) * V.TexelBytes, V.TexelBytes);
  } else if (Site.Bytes) {
    // Only a clamping surface access can be outside, and still do something.
    const uint32_t Slice = Site.Shape == Geometry::Volume ? Z : Layer;
    if (X < V.Size[0] * V.TexelBytes && Y < V.Size[1] && Slice < V.Size[2])
      Visit(rowAddress(V, Y, Slice) + X, Site.Bytes);
  } else {
    forEachTexel(V, Site, __uint_as_float(X), __uint_as_float(Y),
                 __uint_as_float(Z), Layer,
                 [&](uint64_t Address) { Visit(Address, V.TexelBytes); });
  }
}

/// Returns the number of views if there is none.
__device__ uint32_t findView(const Control &C, uint64_t Key) {
  const View *Views = table<View>(C.Views);
  // Handles tend to be consecutive.
  if (const uint64_t Guess = C.ViewCount ? Key - Views[0].Key : 0;
      Guess < C.ViewCount && Views[Guess].Key == Key)
    return Guess;
  uint32_t Index = 0;
  for (uint32_t End = C.ViewCount; Index < End;) {
    const uint32_t Middle = (Index + End) / 2;
    if (Views[Middle].Key < Key)
      Index = Middle + 1;
    else
      End = Middle;
  }
  return Index < C.ViewCount && Views[Index].Key == Key ? Index : C.ViewCount;
}

/// Records one access through one view. Returns the view if it is a live one.
__device__ const View *useView(Control &C, uint32_t Site, uint64_t Handle,
                               uint32_t Size, uint32_t X, uint32_t Y,
                               uint32_t Z, uint32_t Layer) {
  const uint32_t Index = findView(C, Handle);
  const bool Known = Index < C.ViewCount;
  const uint32_t Stranger =
      UnknownHandle | Handle % UnknownReference |
      (Handle >> 32 == ReferenceKey >> 32 ? UnknownReference : 0);
  const uint64_t Key = Usage::key(Site, Known ? Index : Stranger);
  const Peers Group(Key);
  Usage &U = claim(C, Key, Group);
  if (!Known || table<View>(C.Views)[Index].Doomed) {
    if (Group.leads()) {
      sayLastWords(C, Key, 0);
      hush(C, Site, Handle, sizes(0, ~0U));
    }
    __syncwarp(Group.Lanes);
    return nullptr;
  }

  const View &V = table<View>(C.Views)[Index];
  SiteCode Code = table<SiteCode>(C.Sites)[Site];
  if (Code.CountsTexels) {
    Code.Bytes = V.TexelBytes;
    Size = X = min(X, V.Size[0]) * V.TexelBytes;
  }
  const unsigned Band = V.Sizes.of(Size);
  if (!(U.BandsMet >> Band & 1) && Peers(Key ^ uint64_t(Band) << 62).leads())
    atomicOr(&U.BandsMet, 1U << Band);
  if (Code.Bytes && Band >= (Code.Traps ? 2 : 3))
    sayLastWords(C, Key, 1U << Band);
  if (V.Marked)
    if (const uint32_t Marks =
            marksOf(V, Code, __uint_as_float(X), __uint_as_float(Y),
                    __uint_as_float(Z), Layer);
        Marks & ~*static_cast<volatile uint32_t *>(&U.Marks))
      atomicOr(&U.Marks, Marks);
  if (V.Region == NoRegion && !V.Measured) {
    const uint32_t *Bounds = V.Sizes.Bounds;
    // The first handle keeps the site: taking turns costs more than the hook.
    const Quiet Now = reinterpret_cast<const Quiet *>(&C + 1)[Site];
    if (Group.leads() && (!Now.High || Now.Low == Handle) &&
        !(Code.Traps && Band >= 2) && !Code.CountsTexels && !V.HasLevels &&
        !V.Marked)
      hush(C, Site, Handle,
           sizes(Band ? Bounds[Band - 1] : 0, Band < 3 ? Bounds[Band] : ~0U));
    return &V;
  }
  uint64_t Low = ~0ULL, High = 0;
  forEachPiece(V, Code, X, Y, Z, Layer, [&](uint64_t Address, uint32_t Bytes) {
    Low = min(Low, Address);
    High = max(High, Address + Bytes);
    if (V.Region != NoRegion)
      touch(C, V.Region, Site, Address, Bytes,
            Code.Op == Operation::SurfaceWrite);
  });
  if (V.Measured)
    measure(U, Group, Low, High, Code.Bytes ? Code.Bytes : V.TexelBytes);
  return &V;
}

} // namespace

/// A fetch or a surface access. Coordinates come as their bits.
extern "C" __device__ __noinline__ void
__ttidy_handle(uint64_t Block, uint32_t Site, uint64_t Handle, uint32_t Size,
               uint32_t X, uint32_t Y, uint32_t Z, uint32_t Layer,
               uint32_t Detail) {
  Control &C = *table<Control>(Block);
  AxisTexels Levels{{-1, -1}};
  // The texture, and then the levels that the fetch reads.
#pragma unroll 1
  for (int Step = 0; Step < 3; ++Step) {
    const int32_t Level = Step == 1 ? Levels.At[0] : Levels.At[1];
    const uint64_t Key = Step ? levelKey(Handle, Level) : Handle;
    if (Step && (Level < 0 || findView(C, Key) == C.ViewCount))
      continue;
    const View *V = useView(C, Site, Key, Size, X, Y, Z, Layer);
    if (Step)
      continue;
    if (!V || !V->HasLevels || table<SiteCode>(C.Sites)[Site].HasGradient)
      return;
    Levels = levelsAt(*V, __uint_as_float(Detail));
  }
}

/// A store, an atomic or a read-only load.
extern "C" __device__ __noinline__ void __ttidy_address(uint64_t Block,
                                                        uint32_t Site,
                                                        uint64_t Address,
                                                        uint32_t Bytes) {
  Control &C = *table<Control>(Block);
  const Segment *Segments = table<Segment>(C.Segments);
  const SiteCode Code = table<SiteCode>(C.Sites)[Site];
  uint32_t Index = 0;
  for (uint32_t End = C.SegmentCount; Index < End;) {
    const uint32_t Middle = (Index + End) / 2;
    if (Segments[Middle].End <= Address)
      Index = Middle + 1;
    else
      End = Middle;
  }
  const auto Reaches = [&] {
    return Index < C.SegmentCount && Address + Bytes > Segments[Index].Begin;
  };
  if (!Reaches()) {
    const uint64_t Begin = Index ? Segments[Index - 1].End : 0;
    const uint64_t End = Index < C.SegmentCount ? Segments[Index].Begin : ~0ULL;
    if (!Code.IsWide && Peers(Site).leads())
      hush(C, Site, Begin, End - Begin);
    return;
  }

  for (; Reaches(); ++Index) {
    const Segment &S = Segments[Index];
    const uint64_t Key = Usage::key(Site, Index);
    const Peers Group(Key);
    Usage &U = claim(C, Key, Group);
    const uint64_t Low = max(Address, S.Begin);
    const uint64_t High = min(Address + Bytes, S.End);
    if (S.Measured)
      measure(U, Group, Low, High, High - Low);
    if (S.Region != NoRegion)
      touch(C, S.Region, Site, Low, High - Low, Code.Op == Operation::Store);
    else if (!S.Measured && !Code.IsWide && Group.leads())
      hush(C, Site, S.Begin, S.End - S.Begin);
  }
}
