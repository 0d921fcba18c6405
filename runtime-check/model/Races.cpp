#include "runtime-check/model/Races.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>
#include <ranges>

namespace ttidy::sanitizer {

static constexpr size_t RememberedAccesses = 256;

bool isContended(const StreamOrder &Order, const Memory &M, StreamId Stream,
                 Deed Other) {
  return Order.sawSeveralStreams() &&
         std::ranges::any_of(M.Unfinished, [&](const AccessPtr &A) {
           return A->Does == Other && !Order.precedes(A->When, Stream);
         });
}

/// Whatever would race with Old races with New too, and as much is known of it.
static bool standsFor(const Access &New, const Access &Old) {
  return !New.IsMeasured && !Old.IsMeasured && New.Does == Old.Does &&
         New.When.Stream == Old.When.Stream && New.By && Old.By &&
         New.By->Code == Old.By->Code && New.Bounds.Low == Old.Bounds.Low &&
         New.Bounds.High == Old.Bounds.High && Old.Happened;
}

void findRivals(const StreamOrder &Order, const AccessPtr &New, Memory &M) {
  std::vector<AccessPtr> &All = M.Unfinished;
  if (Order.sawSeveralStreams())
    std::erase_if(
        All, [&](const AccessPtr &A) { return Order.isFinished(A->When); });
  for (const AccessPtr &Old : std::views::reverse(All)) {
    if (!Order.sawSeveralStreams())
      break;
    if (Old->When.Stream == New->When.Stream ||
        !Old->Bounds.meets(New->Bounds) ||
        Order.precedes(Old->When, New->When.Stream))
      continue;
    if ((Old->Does == Deed::Fetch) != (New->Does == Deed::Fetch)) {
      New->Rivals.push_back(Old);
    } else if (New->Does == Deed::Write) {
      New->HasOtherWriter |= !Old->IsPrecaution;
      Old->HasOtherWriter |= !New->IsPrecaution;
    }
  }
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
  // Which texels a kernel without PTX fetches matters not if all are written.
  if (!Fetch.Bytes)
    return SureIf(Fetch.IsOfWholeBinding && W.Low <= F.Low &&
                  W.High >= F.High && (W.isDense() || W.Bytes >= F.Bytes));
  // Something changed in the first chunk and in the last.
  if (const uint64_t Chunk = Write.ChunkBytes)
    return SureIf((F.isDense() || F.Bytes >= W.Bytes) &&
                  (F.holds({W.Low, std::min(W.Low + Chunk, W.High)}) ||
                   F.holds({std::max(W.High - Chunk, W.Low), W.High}) ||
                   (W.isDense() && W.holds(F) && F.High - F.Low >= 2 * Chunk)));
  return surelyOverlap(W, F, Linear) ? Overlap::Sure : Overlap::None;
}

static std::string doerOf(const Access &A) {
  return A.By ? concat("kernel '", A.By->Code->Name, "'") : "a copy or fill";
}

static Finding race(const Memory &M, const Access &Write, const Access &Fetch) {
  const bool IsLater = Write.When.Tick > Fetch.When.Tick;
  return {
      Rule::StreamRace,
      Fetch.By->Code->Name,
      {concat(doerOf(Fetch), Fetch.Bytes ? " fetches" : " may fetch",
              " memory that ", doerOf(Write),
              " writes on another stream, and nothing orders the two"),
       Fetch.Stack},
      {allocationNote(M),
       {IsLater ? "the write is queued here, after the launch"
                : "the write is queued here, before the launch",
        Write.Stack}},
      "use one stream for both, or record an event after the first and make "
      "the other stream wait for it"};
}

static Finding earlyFree(const Memory &M, const Access &Free,
                         const Access &Fetch) {
  return {Rule::Lifetime,
          Fetch.By->Code->Name,
          {concat(doerOf(Fetch), " fetches memory that is freed on another "
                                 "stream, and nothing orders the two"),
           Fetch.Stack},
          {allocationNote(M), {"the free is queued here", Free.Stack}},
          "free it on the launch's stream, or make the freeing stream wait for "
          "an event after the launch"};
}

void judgeRivals(Tracker &State, Access &New, const Memory &M) {
  for (const AccessPtr &Old : std::exchange(New.Rivals, {})) {
    if (!New.Happened || !Old->Happened)
      continue;
    const Access &Fetch = New.Does == Deed::Fetch ? New : *Old;
    const Access &Other = New.Does == Deed::Fetch ? *Old : New;
    if (Other.Does == Deed::Free) {
      if (Fetch.IsPrecaution && !Fetch.IsOfWholeBinding)
        State.admit(*Fetch.By, "another stream frees memory that it may fetch");
      else
        State.report(earlyFree(M, Other, Fetch));
      return;
    }
    if (!State.wants(Rule::StreamRace))
      return;
    const Overlap Found = overlapOf(Other, Fetch, !M.Array);
    if (Found == Overlap::Sure) {
      State.report(race(M, Other, Fetch));
      return;
    }
    if (Found == Overlap::None)
      continue;
    for (const Access *A : {&Fetch, &Other})
      if (A->By && !A->Bytes)
        State.lessonsOf(A->By->Code).AlwaysMeasured = true;
    State.admit(*Fetch.By, "another stream may write what it fetches, and the "
                           "exact bytes are unknown");
  }
}

} // namespace ttidy::sanitizer
