#include "runtime-check/inject/Workspace.h"
#include "runtime-check/device/Cell.h"
#include <algorithm>
#include <bit>
#include <cstring>

namespace ttidy::sanitizer {

/// Left free for the stacks and modules that the driver allocates by itself.
static constexpr uint64_t Headroom = 256 << 20;

static bool fits(uint64_t Bytes) {
  size_t Free = 0;
  size_t Total = 0;
  return !cuMemGetInfo(&Free, &Total) && Free > Headroom &&
         Bytes < Free - Headroom;
}

void Workspace::releaseShadow() {
  if (Shadow)
    cuMemFree(Shadow);
  Shadow = ShadowBytes = 0;
}

void Workspace::makeRoom(uint64_t Bytes) {
  if (Shadow && !fits(Bytes))
    releaseShadow();
}

std::optional<uint64_t> Workspace::clearShadow(Plan &P, uint64_t Limit,
                                               CUstream Stream) {
  uint64_t Bytes = 0;
  for (Region &R : P.Regions) {
    R.Cells = Bytes;
    Bytes += cellCount(R) * sizeof(uint64_t);
  }
  if (Bytes > Limit)
    return std::nullopt;
  if (Bytes > ShadowBytes) {
    releaseShadow();
    if (!fits(Bytes) || cuMemAlloc(&Shadow, Bytes))
      return std::nullopt;
    ShadowBytes = Bytes;
  }
  for (Region &R : P.Regions)
    R.Cells += Shadow;
  if (Bytes)
    require(cuMemsetD32Async(Shadow, 0, Bytes / 4, Stream),
            "clearing the shadow");
  return Bytes;
}

void Workspace::reserve(size_t Bytes) {
  if (Bytes <= BlockBytes)
    return;
  if (Block)
    cuMemFree(std::exchange(Block, 0));
  if (Staging)
    cuMemFreeHost(std::exchange(Staging, nullptr));
  BlockBytes = 0;
  Bytes = std::max<size_t>(2 * std::bit_ceil(Bytes), 1 << 20);
  require(cuMemAlloc(&Block, Bytes), "allocating the control block");
  require(cuMemHostAlloc(reinterpret_cast<void **>(&Staging),
                         Bytes + sizeof(Usage), CU_MEMHOSTALLOC_DEVICEMAP),
          "allocating the control block");
  LastWords = reinterpret_cast<Usage *>(Staging + Bytes);
  BlockBytes = Bytes;
}

static uint32_t actorBits(const Launch &L) {
  auto Actors = static_cast<double>(L.Code->Sites.size());
  for (size_t I = 0; I < 3; ++I)
    Actors *= static_cast<double>(L.Grid[I]) * L.Block[I];
  return Actors <= 1 << PairedActorBits ? PairedActorBits : SingleActorBits;
}

CUdeviceptr Workspace::upload(const Launch &L, const Plan &P, CUstream Stream) {
  if (!P.Channels.empty()) {
    reserve(sizeof(Tallies));
    *LastWords = {};
    require(cuMemsetD32Async(Block, 0, sizeof(Tallies) / 4, Stream),
            "clearing the tallies");
    return Block;
  }
  const std::vector<Site> &Sites = L.Code->Sites;
  // Most sites meet one target; a few meet them all.
  const size_t Targets = P.Views.size() + P.Segments.size() + 1;
  const size_t Slots = std::bit_ceil(
      2 * std::min<size_t>(
              {Sites.size() * Targets, 4 * (Sites.size() + Targets), 1 << 18}));
  size_t Bytes = sizeof(Control) + Sites.size() * sizeof(Quiet);
  // The quiet ranges have their cache lines to themselves, and so on.
  const auto Place = [&](size_t Size) {
    constexpr size_t Line = 128;
    const size_t At = (Bytes + Line - 1) / Line * Line;
    Bytes = At + Size;
    return At;
  };
  Sent = {.SiteCount = static_cast<uint32_t>(Sites.size()),
          .ViewCount = static_cast<uint32_t>(P.Views.size()),
          .SegmentCount = static_cast<uint32_t>(P.Segments.size()),
          .RegionCount = static_cast<uint32_t>(P.Regions.size()),
          .UsageMask = static_cast<uint32_t>(Slots - 1),
          .ActorBits = actorBits(L)};
  Sent.Sites = Place(Sites.size() * sizeof(SiteCode));
  Sent.Views = Place(P.Views.size() * sizeof(View));
  Sent.Segments = Place(P.Segments.size() * sizeof(Segment));
  Sent.Regions = Place(P.Regions.size() * sizeof(Region));
  Sent.Usages = Place((Slots + 1) * sizeof(Usage));
  reserve(Bytes);

  std::memset(Staging, 0, Bytes);
  std::ranges::transform(
      Sites, reinterpret_cast<SiteCode *>(Staging + Sent.Sites), &Site::Code);
  std::ranges::copy(P.Views, reinterpret_cast<View *>(Staging + Sent.Views));
  std::ranges::copy(P.Segments,
                    reinterpret_cast<Segment *>(Staging + Sent.Segments));
  std::ranges::copy(P.Regions,
                    reinterpret_cast<Region *>(Staging + Sent.Regions));
  Control &Header = *reinterpret_cast<Control *>(Staging) = Sent;
  for (uint64_t *Table : {&Header.Sites, &Header.Views, &Header.Segments,
                          &Header.Regions, &Header.Usages})
    *Table += Block;
  Header.LastWords = idOf(LastWords);
  *LastWords = {};
  require(cuMemcpyHtoDAsync(Block, Staging, Bytes, Stream), "a copy");
  return Block;
}

Outcome Workspace::readTallies(const Launch &L, const Plan &P) const {
  uint32_t All[WordsPerTally] = {};
  for (const auto &Words : reinterpret_cast<const Tallies *>(Staging)->Words)
    std::ranges::transform(All, Words, All, std::bit_or());
  Outcome Result{.Ran = (All[0] & 1) != 0};
  for (size_t I = 0; I < P.Channels.size(); ++I) {
    const uint32_t Met = All[(I + 1) / ChannelsPerWord] >>
                             (I + 1) % ChannelsPerWord * BandCount &
                         15;
    if (Met && P.Channels[I].Target)
      Result.Usages.push_back(
          {.Key = Usage::key(L.Code->Channels[I], *P.Channels[I].Target),
           .BandsMet = Met});
  }
  return Result;
}

Outcome Workspace::readUsages() const {
  const size_t Slots = Sent.UsageMask + 1;
  Outcome Result{.Ran = reinterpret_cast<const Control *>(Staging)->Ran != 0};
  const auto *Regions =
      reinterpret_cast<const Region *>(Staging + Sent.Regions);
  const auto *Usages = reinterpret_cast<const Usage *>(Staging + Sent.Usages);
  Result.Regions.assign(Regions, Regions + Sent.RegionCount);
  std::copy_if(Usages, Usages + Slots, std::back_inserter(Result.Usages),
               [](const Usage &U) { return U.Key != 0; });
  Result.Overflowed = Usages[Slots].Key != 0;
  return Result;
}

std::pair<Outcome, CUresult> Workspace::collect(const Launch &L, const Plan &P,
                                                CUstream Stream) {
  const bool IsLight = !P.Channels.empty();
  const size_t End = IsLight
                         ? sizeof(Tallies)
                         : Sent.Usages + (Sent.UsageMask + 2) * sizeof(Usage);
  const CUresult Copied = cuMemcpyDtoHAsync(Staging, Block, End, Stream);
  const CUresult Waited = cuStreamSynchronize(Stream);
  if (!Copied && !Waited)
    return {IsLight ? readTallies(L, P) : readUsages(), CUDA_SUCCESS};
  Outcome Result;
  if (LastWords->Key)
    Result.Usages = {*LastWords};
  return {Result, Waited ? Waited : Copied};
}

} // namespace ttidy::sanitizer
