#include "runtime-check/inject/DeviceJob.h"
#include "runtime-check/device/Cell.h"
#include "runtime-check/inject/Workspace.h"
#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <span>

namespace ttidy::sanitizer {

static_assert(sizeof(Mailbox) == sizeof(JobHeader));
static constexpr const char *CopyDidNotRun =
    "this driver ignores the launch of its checked copy";

static uint64_t roundedUp(uint64_t Bytes, uint64_t Unit) {
  return (Bytes + Unit - 1) / Unit * Unit;
}

uint64_t shadowBytes(const Plan &P) {
  uint64_t Cells = 0;
  for (const Region &R : P.Regions)
    Cells += cellCount(R);
  return roundedUp(Cells * sizeof(uint64_t), 16);
}

static uint32_t actorBits(const Launch &L) {
  auto Actors = static_cast<double>(L.Code->Sites.size());
  for (size_t I = 0; I < 3; ++I)
    Actors *= static_cast<double>(L.Grid[I]) * L.Block[I];
  return Actors <= 1 << PairedActorBits ? PairedActorBits : SingleActorBits;
}

DeviceJob::DeviceJob(Workspace &From, const Launch &L, Plan &P, Shadow *Cells)
    : Cells(Cells) {
  if (P.How == Method::Compared) {
    const size_t Chunks = P.Watches.size() * Watch::MostChunks;
    Place = From.takeSlot(sizeof(Mailbox) + Chunks * sizeof(uint64_t));
    std::memset(data<char>(), 0, Chunks);
    Work.WatchCount = P.Watches.size();
    std::ranges::copy(P.Watches, Work.Watches);
  } else if (P.How == Method::LightCopy) {
    Work.TallyBytes = tallyBytes(P.HasGauges ? L.Code->Gauges.size() : 0);
    Work.ResultBytes = TallyCount * Work.TallyBytes;
    Place = From.takeSlot(sizeof(Mailbox) + Work.ResultBytes);
  } else {
    Work.Shadow = Cells ? Cells->Cells : 0;
    Work.ShadowBytes = shadowBytes(P);
    uint64_t Next = Work.Shadow;
    for (Region &R : P.Regions)
      R.Cells = std::exchange(Next, Next + cellCount(R) * sizeof(uint64_t));
    writeControl(From, L, P);
  }
  *reinterpret_cast<Mailbox *>(Place.Host) = {};
  Work.Device = Place.Device;
  Work.Host = Place.HostOnDevice;
  if (Cells)
    ++Cells->Users;
}

void DeviceJob::writeControl(Workspace &From, const Launch &L, const Plan &P) {
  const std::vector<Site> &Sites = L.Code->Sites;
  // Most sites meet one target; a few meet them all.
  const size_t Targets = P.Views.size() + P.Segments.size() + 1;
  constexpr size_t SpareSlots = 16;
  const size_t ForAll = Sites.size() * Targets + SpareSlots;
  const size_t Slots = std::bit_ceil(
      std::min<size_t>({ForAll, 8 * (Sites.size() + Targets), 1 << 19}));
  size_t Bytes = sizeof(Control) + Sites.size() * sizeof(Quiet);
  // The quiet ranges have their cache lines to themselves, and so on.
  const auto Reserve = [&](size_t Size) {
    const size_t At = roundedUp(Bytes, 128);
    Bytes = At + Size;
    return At;
  };
  Sent = {.SiteCount = static_cast<uint32_t>(Sites.size()),
          .ViewCount = static_cast<uint32_t>(P.Views.size()),
          .SegmentCount = static_cast<uint32_t>(P.Segments.size()),
          .RegionCount = static_cast<uint32_t>(P.Regions.size()),
          .UsageMask = static_cast<uint32_t>(Slots - 1),
          .ActorBits = actorBits(L),
          .HasUsageForAll = ForAll <= Slots};
  Sent.Sites = Reserve(Sites.size() * sizeof(SiteCode));
  Sent.Views = Reserve(P.Views.size() * sizeof(View));
  Sent.Segments = Reserve(P.Segments.size() * sizeof(Segment));
  Work.ResultsFrom = Sent.Regions = Reserve(P.Regions.size() * sizeof(Region));
  Work.UploadBytes = Sent.Usages = Reserve((Slots + 1) * sizeof(Usage));
  Work.ResultBytes = Reserve(0);
  Place = From.takeSlot(sizeof(Mailbox) + Work.ResultBytes);

  std::memset(data<char>(), 0, Sent.Sites);
  std::ranges::transform(Sites, data<SiteCode>(Sent.Sites), &Site::Code);
  std::ranges::copy(P.Views, data<View>(Sent.Views));
  std::ranges::copy(P.Segments, data<Segment>(Sent.Segments));
  std::ranges::copy(P.Regions, data<Region>(Sent.Regions));
  Control &Header = *data<Control>() = Sent;
  for (uint64_t *Table : {&Header.Sites, &Header.Views, &Header.Segments,
                          &Header.Regions, &Header.Usages})
    *Table += Place.Device + sizeof(JobHeader);
  Header.LastWords = Place.HostOnDevice + offsetof(Mailbox, LastWords);
}

std::array<unsigned, 2> DeviceJob::grid(bool IsAfter) const {
  if (Work.TallyBytes)
    return {1, 1};
  uint64_t Blocks = 1;
  for (const Watch &W : std::span(Work.Watches, Work.WatchCount))
    Blocks = std::max<uint64_t>(Blocks, W.chunks());
  constexpr uint64_t BytesPerBlock = 16 * 4 * Job::Threads;
  constexpr uint64_t MostBlocks = 2048;
  const uint64_t Bytes = Work.ResultBytes + (IsAfter ? 0 : Work.ShadowBytes);
  return {static_cast<unsigned>(
              std::clamp(Bytes / BytesPerBlock, Blocks, MostBlocks)),
          std::max(Work.WatchCount, 1U)};
}

std::string DeviceJob::argument(const Plan &P) const {
  const uint64_t Block = Place.Device + sizeof(JobHeader);
  std::string Bytes;
  if (!Work.TallyBytes)
    appendBytes(Bytes, Block);
  else
    appendBytes(Bytes, TallyHeader{Block, Place.HostOnDevice +
                                              offsetof(Mailbox, LastWords)});
  for (const Plan::Channel &C : P.Channels)
    appendBytes(Bytes, C.Told);
  return Bytes;
}

bool DeviceJob::isDone() const {
  return std::atomic_ref(reinterpret_cast<Mailbox *>(Place.Host)->Done)
      .load(std::memory_order_acquire);
}

Outcome DeviceJob::readChanges(const Plan &P) const {
  Outcome Result;
  for (const Watch &W : P.Watches) {
    const std::string_view Flags(
        data<char>(Result.Changes.size() * Watch::MostChunks), W.chunks());
    std::optional<Extent> &Change = Result.Changes.emplace_back();
    if (const size_t First = Flags.find('\1'); First != std::string_view::npos)
      Change = extentOfChunks(W, First, Flags.rfind('\1'),
                              std::ranges::count(Flags, '\1'));
  }
  return Result;
}

Outcome DeviceJob::readTallies(const Launch &L, const Plan &P) const {
  const uint32_t *All = data<const BandTally>()->Words;
  Outcome Result{.Shortfall = All[0] & 1 ? "" : CopyDidNotRun};
  Result.Gauges.assign(data<const Gauge>(sizeof(BandTally)),
                       data<const Gauge>(Work.TallyBytes));
  for (size_t I = 0; I < P.Channels.size(); ++I) {
    const uint32_t First = L.Code->Channels[I];
    const uint32_t Met = All[(I + 1) / ChannelsPerWord] >>
                             (I + 1) % ChannelsPerWord * BandCount &
                         15;
    Result.Strayed |= !L.Code->Sites[First].usesHandle() && Met > 1;
    if (Met && P.Channels[I].Target)
      Result.Usages.push_back(
          {.Key = Usage::key(First, *P.Channels[I].Target), .BandsMet = Met});
  }
  return Result;
}

Outcome DeviceJob::readUsages() const {
  const size_t Slots = Sent.UsageMask + 1;
  Outcome Result{.Shortfall = data<Control>()->Ran ? "" : CopyDidNotRun};
  const auto *Regions = data<const Region>(Sent.Regions);
  const auto *Usages = data<const Usage>(Sent.Usages);
  Result.Regions.assign(Regions, Regions + Sent.RegionCount);
  std::copy_if(Usages, Usages + Slots, std::back_inserter(Result.Usages),
               [](const Usage &U) { return U.Key != 0; });
  Result.Overflowed = Usages[Slots].Key != 0;
  return Result;
}

Outcome DeviceJob::read(const Launch &L, const Plan &P) const {
  return P.How == Method::Compared    ? readChanges(P)
         : P.How == Method::LightCopy ? readTallies(L, P)
                                      : readUsages();
}

Outcome DeviceJob::lastWords() const {
  Outcome Result;
  if (const Usage Last = reinterpret_cast<Mailbox *>(Place.Host)->LastWords;
      Last.Key)
    Result.Usages = {Last};
  return Result;
}

} // namespace ttidy::sanitizer
