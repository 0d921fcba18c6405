#include "runtime-check/model/Races.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>
#include <ranges>

namespace ttidy::sanitizer {

static constexpr size_t RememberedAccesses = 256;

bool isContended(const StreamOrder &Order, const Memory &M, StreamId Stream,
                 AccessKind Other) {
  return Order.mayOverlap() &&
         std::ranges::any_of(M.Unfinished, [&](const AccessPtr &A) {
           return A->Does == Other && !Order.precedes(A->When, Stream);
         });
}

/// Whatever would race with Old races with New too, and as much is known of it.
static bool standsFor(const Access &New, const Access &Old) {
  const bool UsesSameBytes = New.IsMeasured || Old.IsMeasured
                                 ? New.Pattern && New.Pattern == Old.Pattern
                                 : New.Bounds.Low == Old.Bounds.Low &&
                                       New.Bounds.High == Old.Bounds.High &&
                                       Old.Happened;
  return UsesSameBytes && New.Does == Old.Does &&
         New.When.Stream == Old.When.Stream && New.By && Old.By &&
         New.By->Code == Old.By->Code;
}

static bool isUnordered(const StreamOrder &Order, const Access &Old,
                        const Access &New) {
  return std::ranges::count(New.Overlaps, Old.When) && Old.By
             ? !Order.isFinished(Old.When)
             : !Order.precedes(Old.When, New.When.Stream);
}

static void meetEarlier(Tracker &State, Access &New, Memory &M) {
  const StreamOrder &Order = State.Order;
  for (const AccessPtr &Old : std::views::reverse(M.Unfinished)) {
    if (Old->When.Stream == New.When.Stream && New.Overlaps.empty())
      continue;
    if (New.Does == AccessKind::Fetch && Old->Does == AccessKind::Write &&
        Old->By)
      State.historyOf(Old->By->Code).FeedsTextures = true;
    if (!Old->Bounds.meets(New.Bounds) || !isUnordered(Order, *Old, New))
      continue;
    if ((Old->Does == AccessKind::Fetch) != (New.Does == AccessKind::Fetch)) {
      New.Rivals.push_back(Old);
    } else if (New.Does == AccessKind::Write) {
      New.HasOtherWriter |= !Old->IsPrecaution;
      Old->HasOtherWriter |= !New.IsPrecaution;
    }
  }
  if (std::exchange(M.PrunedAt, Order.hostWaits()) != Order.hostWaits())
    std::erase_if(M.Unfinished, [&](const AccessPtr &A) {
      return Order.isFinished(A->When);
    });
}

void findRivals(Tracker &State, const AccessPtr &New, Memory &M) {
  std::vector<AccessPtr> &All = M.Unfinished;
  if (!All.empty() && All.back() == New)
    return;
  if (State.Order.mayOverlap())
    meetEarlier(State, *New, M);
  if (!All.empty() && standsFor(*New, *All.back()))
    All.pop_back();
  else if (All.size() == RememberedAccesses)
    All.erase(All.begin());
  All.push_back(New);
}

namespace {
enum class Overlap { None, Unknown, Sure };
} // namespace

/// Bounds that meet prove nothing by themselves: columns interleave.
static bool surelyOverlap(const Extent &Write, const Extent &Fetch,
                          bool Linear) {
  const bool HoldsAnEnd = Write.Low <= Fetch.Low || Write.High >= Fetch.High;
  return Write.Low == Fetch.Low || Write.High == Fetch.High ||
         (Write.isDense() && (HoldsAnEnd || (Linear && Fetch.isDense())));
}

/// Where the ends of one of them are only roughly known.
static Overlap roughOverlap(const Extent &Write, const Extent &Fetch,
                            bool Linear) {
  const uint64_t Slack = std::min(Fetch.Slack + 1, Fetch.High - Fetch.Low);
  const Extent First{Fetch.Low, Fetch.Low + Slack};
  const Extent Last{Fetch.High - Slack, Fetch.High};
  if (Write.isDense() && (Write.holds(First) || Write.holds(Last)))
    return Overlap::Sure;
  return surelyOverlap(Write, Fetch, Linear) ||
                 (Write.isDense() && (Write.meets(First) || Write.meets(Last)))
             ? Overlap::Unknown
             : Overlap::None;
}

static Overlap overlapOf(const Access &Write, const Access &Fetch,
                         bool Linear) {
  const Extent &W = Write.Bytes ? *Write.Bytes : Write.Bounds;
  const Extent &F = Fetch.Bytes ? *Fetch.Bytes : Fetch.Bounds;
  if (!W.meets(F))
    return Overlap::None;
  if (!Write.Bytes)
    return Overlap::Unknown;
  const auto SureIf = [](bool Is) {
    return Is ? Overlap::Sure : Overlap::Unknown;
  };
  // Which texels are fetched matters not if all are written.
  const Extent &Bound = Fetch.Bounds;
  const bool WritesAll =
      W.holds(Bound) && (W.isDense() || W.Bytes >= Bound.Bytes);
  if (!Fetch.Bytes)
    return SureIf(Fetch.IsOfWholeBinding && WritesAll);
  // Something changed in the first chunk and in the last.
  if (const uint64_t Chunk = Write.ChunkBytes)
    return SureIf((F.isDense() || F.Bytes >= W.Bytes) &&
                  (F.holds({W.Low, std::min(W.Low + Chunk, W.High)}) ||
                   F.holds({std::max(W.High - Chunk, W.Low), W.High}) ||
                   (W.isDense() && W.holds(F) && F.High - F.Low >= 2 * Chunk)));
  if (WritesAll)
    return Overlap::Sure;
  if (W.Slack || F.Slack)
    return roughOverlap(W, F, Linear);
  return surelyOverlap(W, F, Linear) ? Overlap::Sure : Overlap::None;
}

static std::string doerOf(const Access &A) {
  return A.By ? concat("kernel '", A.By->Code->Name, "'") : "a copy or fill";
}

static Finding race(const Memory &M, const Access &Write, const Access &Fetch) {
  const bool IsLater = Write.When.Tick > Fetch.When.Tick;
  const bool IsDependent = std::ranges::count(
      (IsLater ? Write : Fetch).Overlaps, (IsLater ? Fetch : Write).When);
  return {
      Rule::StreamRace,
      Fetch.By->Code->Name,
      {concat(doerOf(Fetch), Fetch.Bytes ? " fetches" : " may fetch",
              " memory that ", doerOf(Write),
              IsDependent
                  ? " writes, and a dependent launch lets the two overlap"
                  : " writes on another stream, and nothing orders the two"),
       Fetch.Stack},
      {allocationNote(M),
       {IsLater ? "the write is queued here, after the launch"
                : "the write is queued here, before the launch",
        Write.Stack}},
      IsDependent ? "call cudaGridDependencySynchronize in the later kernel "
                    "before it uses the memory"
                  : "use one stream for both, or record an event after the "
                    "first and make "
                    "the other stream wait for it"};
}

static Finding earlyFree(const Memory &M, const Access &Free,
                         const Access &Fetch) {
  if (!Free.When.Tick)
    return {
        Rule::Lifetime,
        Fetch.By->Code->Name,
        {concat(doerOf(Fetch), " may still fetch memory from a pool when "
                               "cudaFree, which doesn't wait, frees it"),
         Fetch.Stack},
        {allocationNote(M), {"freed here", Free.Stack}},
        "free it with cudaFreeAsync on the launch's stream, or wait for the "
        "launch first"};
  return {Rule::Lifetime,
          Fetch.By->Code->Name,
          {concat(doerOf(Fetch), " fetches memory that is freed on another "
                                 "stream, and nothing orders the two"),
           Fetch.Stack},
          {allocationNote(M), {"the free is queued here", Free.Stack}},
          "free it on the launch's stream, or make the freeing stream wait for "
          "an event after the launch"};
}

void suspectRivals(Tracker &State, const Access &Free, const Memory &M) {
  for (const AccessPtr &Fetch : Free.Rivals)
    if (Fetch->By && !Fetch->Happened)
      State.suspect(M.Context, Fetch->When, earlyFree(M, Free, *Fetch));
}

void judgeRivals(Tracker &State, Access &New, const Memory &M) {
  for (const AccessPtr &Old : std::exchange(New.Rivals, {})) {
    if (!New.Happened || !Old->Happened)
      continue;
    const Access &Fetch = New.Does == AccessKind::Fetch ? New : *Old;
    const Access &Other = New.Does == AccessKind::Fetch ? *Old : New;
    if (Other.Does == AccessKind::Free) {
      if (Fetch.IsPrecaution && !Fetch.IsOfWholeBinding)
        State.Out.admit(*Fetch.By,
                        "another stream frees memory that it may fetch");
      else
        State.Out.report(earlyFree(M, Other, Fetch));
      return;
    }
    if (!State.Out.wants(Rule::StreamRace))
      return;
    const Overlap Found = overlapOf(Other, Fetch, !M.Array);
    if (Found != Overlap::None && New.MayWaitForThem &&
        std::ranges::count(New.Overlaps, Old->When)) {
      State.Out.admit(*New.By, "it is a dependent launch, and whether it waits "
                               "before it uses the memory can't be told");
      continue;
    }
    if (Found == Overlap::Sure) {
      State.Out.report(race(M, Other, Fetch));
      return;
    }
    if (Found == Overlap::None)
      continue;
    for (const Access *A : {&Fetch, &Other})
      if (A->By && (!A->Bytes || A->Bytes->Slack)) {
        KernelHistory &Past = State.historyOf(A->By->Code);
        Past.AlwaysMeasured = true;
        Past.BoxesFellShort |= A->Bytes.has_value();
      }
    State.Out.admit(*Fetch.By,
                    "another stream may write what it fetches, and the "
                    "exact bytes are unknown");
  }
}

} // namespace ttidy::sanitizer
