#include "runtime-check/model/Tracker.h"
#include "runtime-check/model/BindRules.h"
#include "runtime-check/model/Notes.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <ranges>

namespace ttidy::sanitizer {

static constexpr size_t RememberedFrees = 1024, RememberedAccesses = 256;

template <typename Map, typename Key>
static Map::mapped_type lookUp(const Map &In, const Key &K) {
  const auto Found = In.find(K);
  return Found == In.end() ? nullptr : Found->second;
}

MemoryPtr Tracker::array(uint64_t Handle) const {
  return lookUp(Arrays, Handle);
}

TexturePtr Tracker::object(ContextId Context, uint64_t Handle) const {
  return lookUp(Objects, std::pair(Context, Handle));
}

TexturePtr Tracker::findReference(uint64_t Handle) const {
  return lookUp(References, Handle);
}

MemoryPtr Tracker::memoryAt(uint64_t Address) const {
  const auto After = Allocations.upper_bound(Address);
  if (After == Allocations.begin())
    return nullptr;
  const MemoryPtr &Before = std::prev(After)->second;
  return Address < Before->end() ? Before : nullptr;
}

MemoryPtr Tracker::freedAt(uint64_t Address) const {
  const auto Freed =
      std::ranges::find_if(RecentlyFreed, [&](const MemoryPtr &M) {
        return Address - M->Base < M->Bytes && M->SawAllocation;
      });
  return Freed == RecentlyFreed.end() ? nullptr : *Freed;
}

void Tracker::report(Finding F) {
  if (wants(F.Broken))
    Out.report(std::move(F));
}

MemoryPtr Tracker::allocate(ContextId Context, uint64_t Base, uint64_t Bytes) {
  // Whatever lay here was given back by a call that we don't follow.
  if (const MemoryPtr Old = memoryAt(Base))
    Allocations.erase(Old->Base);
  Allocations.erase(Allocations.lower_bound(Base),
                    Allocations.lower_bound(Base + Bytes));
  return Allocations[Base] =
             std::make_shared<Memory>(Memory{.Base = Base,
                                             .Bytes = Bytes,
                                             .Context = Context,
                                             .Id = ++LastId,
                                             .Allocated = Here()});
}

MemoryPtr Tracker::createArray(ContextId Context, uint64_t Handle,
                               const ArrayShape &Shape) {
  uint64_t Bytes = Shape.Texel.texelBytes();
  for (const uint64_t Size : Shape.Size)
    Bytes *= std::max<uint64_t>(Size, 1);
  forgetArray(Handle);
  return Arrays[Handle] = std::make_shared<Memory>(Memory{.Bytes = Bytes,
                                                          .Context = Context,
                                                          .Array = Shape,
                                                          .Id = ++LastId,
                                                          .Allocated = Here()});
}

void Tracker::forgetArray(uint64_t Handle) {
  if (const auto Node = Arrays.extract(Handle))
    settleCopy(*Node.mapped());
}

void Tracker::refuseArray(const ArrayShape &Shape, const CudaLimits &Limits) {
  if (std::optional<Finding> F = judgeArray(Shape, Limits)) {
    F->Warning.Stack = Here();
    report(std::move(*F));
    ExplainedNullHandle = true;
  }
}

void Tracker::release(const MemoryPtr &M) {
  M->Freed = Here();
  M->Unfinished.clear();
  settleCopy(*M);
  for (Memory *Array : copiesOf(*M))
    settleCopy(*Array);
}

void Tracker::free(uint64_t Base) {
  const auto Node = Allocations.extract(Base);
  if (!Node)
    return;
  release(Node.mapped());
  RecentlyFreed.push_front(Node.mapped());
  if (RecentlyFreed.size() > RememberedFrees)
    RecentlyFreed.pop_back();
}

void Tracker::destroyArray(uint64_t Handle) {
  const auto Node = Arrays.extract(Handle);
  if (!Node)
    return;
  release(Node.mapped());
  std::erase_if(Arrays, [&](const auto &Entry) {
    const bool IsLevel = Entry.second->Mipmap == Node.mapped()->Id;
    if (IsLevel)
      release(Entry.second);
    return IsLevel;
  });
}

Texture &Tracker::reference(ContextId Context, uint64_t Handle) {
  TexturePtr &T = References[Handle];
  if (!T)
    T = std::make_shared<Texture>(
        Texture{.IsReference = true, .Context = Context});
  return *T;
}

void Tracker::samplerChanged(Texture &T) {
  T.SampledAt = T.isLive() && judgeRefusedSampler(T) ? Here() : 0;
}

void Tracker::refuseSampler(const Texture &T) {
  if (std::optional<Finding> F = judgeRefusedSampler(T)) {
    F->Warning.Stack = Here();
    report(std::move(*F));
    ExplainedNullHandle = true;
  }
}

/// A launch with such a sampler is refused before it reaches the driver.
void Tracker::judgeIdleSampler(Texture &T) {
  if (!T.SampledAt || !T.isLive())
    return;
  if (std::optional<Finding> F = judgeRefusedSampler(T)) {
    F->Warning.Stack = std::exchange(T.SampledAt, 0);
    report(std::move(*F));
  }
}

void Tracker::unbind(Texture &T) {
  if (!T.isLive())
    return;
  judgeIdleSampler(T);
  T.State = Standing::Unbound;
  T.EndedAt = Here();
}

void Tracker::bind(Texture &T, const Resource &To, const BindResult &Result) {
  Texture New = T;
  New.State = Standing::Live;
  New.Bound = To;
  New.BoundAt = Here();
  New.Storage = To.isArray() ? array(To.Address) : memoryAt(To.Address);
  if (!New.Storage && !To.isArray())
    New.Storage = freedAt(To.Address);
  if (New.Storage && New.Storage->Array)
    New.Bound.Texel =
        To.Texel.ComponentBytes ? To.Texel : New.Storage->Array->Texel;
  New.Outputs.clear();

  std::optional<Finding> F =
      judgeBind(New, Result.Accepted, Result.OnHost, Result.Limits);
  New.Explained = F.has_value();
  if (F)
    report(std::move(*F));
  if (Result.Accepted)
    T = std::move(New);
  else
    T.Explained |= New.Explained;
}

void Tracker::createObject(uint64_t Handle, Texture T, const Resource &To,
                           const BindResult &Result) {
  bind(T, To, Result);
  if (Result.Accepted)
    Objects[{T.Context, Handle}] = std::make_shared<Texture>(T);
  else
    ExplainedNullHandle |= T.Explained;
}

void Tracker::destroyObject(ContextId Context, uint64_t Handle) {
  const TexturePtr T = object(Context, Handle);
  if (!T || !T->isLive())
    return;
  T->State = Standing::Destroyed;
  T->EndedAt = Here();
  if (T->LastUse && !Order.isFinished(T->LastUse->When))
    report({Rule::EarlyDestroy,
            T->LastUse->By->Name,
            {concat(T->title(), " is destroyed while a launch of '",
                    T->LastUse->By->Name, "' that uses it may still be queued"),
             T->EndedAt},
            {bindNote(*T), {"launched here", T->LastUse->Stack}},
            "wait for the launch's stream before destroying the object"});
}

/// Bounds that meet prove nothing by themselves: columns interleave.
static bool surelyOverlap(const Extent &Write, const Extent &Fetch,
                          bool Linear) {
  if (!Write.meets(Fetch))
    return false;
  const bool HoldsAnEnd = Write.Low <= Fetch.Low || Write.High >= Fetch.High;
  return Write.Low == Fetch.Low || Write.High == Fetch.High ||
         (Write.isDense() && (HoldsAnEnd || (Linear && Fetch.isDense())));
}

static Finding race(const Memory &M, const Access &Old, const Access &New) {
  const auto Doer = [](const Access &A) {
    return A.By ? concat("kernel '", A.By->Name, "'") : "a copy or fill";
  };
  const Access &Fetch = New.Writes ? Old : New;
  const Access &Write = New.Writes ? New : Old;
  return {
      Rule::StreamRace,
      Fetch.By->Name,
      {concat(Doer(Fetch), " fetches memory that ", Doer(Write),
              " writes on another stream, and nothing orders the two"),
       Fetch.Stack},
      {allocationNote(M),
       {New.Writes ? "the write is queued here, after the launch"
                   : "the write is queued here, before the launch",
        Write.Stack}},
      "use one stream for both, or record an event after the first and make "
      "the other stream wait for it"};
}

void Tracker::noteAccess(Memory &M, Access New) {
  if (!wants(Rule::StreamRace))
    return;
  std::erase_if(M.Unfinished,
                [&](const Access &A) { return Order.isFinished(A.When); });
  for (const Access &Old : std::views::reverse(M.Unfinished)) {
    if (Old.Writes == New.Writes || Order.precedes(Old.When, New.When.Stream))
      continue;
    if (!Old.Bytes || !New.Bytes) {
      const Kernel &Unmeasured = *(Old.Bytes ? New : Old).By;
      if (AlwaysMeasured.insert(&Unmeasured).second)
        gap(concat(
            "a launch of '", Unmeasured.Name,
            "' was not checked for a race with another stream; its later "
            "launches were"));
    } else if (surelyOverlap(*(New.Writes ? New : Old).Bytes,
                             *(New.Writes ? Old : New).Bytes, !M.Array)) {
      report(race(M, Old, New));
      break;
    }
  }
  if (M.Unfinished.size() == RememberedAccesses)
    M.Unfinished.erase(M.Unfinished.begin());
  M.Unfinished.push_back(std::move(New));
}

std::vector<Memory *> Tracker::copiesOf(const Memory &M) const {
  std::vector<Memory *> Copies;
  for (auto [At, End] = CopiesBySource.equal_range(M.Id); At != End; ++At)
    Copies.push_back(At->second);
  return Copies;
}

void Tracker::noteRead(const Memory &M) const {
  for (Memory *Array : copiesOf(M)) {
    Array->Copy->Outdated.reset();
    Array->Copy->Pending.reset();
  }
}

void Tracker::settleCopy(Memory &Array) {
  if (!Array.Copy)
    return;
  if (Array.Copy->Pending)
    report(std::move(*Array.Copy->Pending));
  const auto [Begin, End] = CopiesBySource.equal_range(Array.Copy->Source->Id);
  CopiesBySource.erase(std::find_if(
      Begin, End, [&](const auto &Entry) { return Entry.second == &Array; }));
  Array.Copy.reset();
}

void Tracker::copy(StreamId Stream, const Span &To, const Span &From) {
  const Moment When = Order.enqueue(Stream);
  if (From.Where)
    noteRead(*From.Where);
  if (!To.Where || !To.Bytes.Bytes)
    return;
  const StackId Stack = Here();
  noteAccess(*To.Where, {When, true, To.Bytes, Stack, nullptr});
  settleCopy(*To.Where);
  if (To.Where->Array && From.Where && !From.Where->Array &&
      wants(Rule::StaleCopy)) {
    To.Where->Copy = {From.Where, From.Bytes, Stack,
                      From.Where->KernelMayHaveWritten};
    CopiesBySource.emplace(From.Where->Id, To.Where.get());
  }
}

void Tracker::unknownWork(StreamId Stream) {
  Order.enqueue(Stream);
  noteReadOfAll();
}

void Tracker::noteReadOfAll() {
  for (const auto &[Source, Array] : CopiesBySource)
    noteRead(*Array->Copy->Source);
}

void Tracker::reportLeaks(std::optional<ContextId> Context) {
  const auto Leak = [&](ContextId Owner, const std::string &What, StackId Made,
                        std::string_view Call) {
    if (Context.value_or(Owner) == Owner)
      report({Rule::Leak,
              "",
              {What + " is never released", Made},
              {},
              concat("call ", Call, " after its last use")});
  };
  for (const auto &[Key, T] : Objects)
    if (T->isLive())
      Leak(T->Context, T->title(), T->BoundAt,
           T->IsSurface ? "cudaDestroySurfaceObject"
                        : "cudaDestroyTextureObject");
  for (const auto &[Handle, M] : Arrays)
    if (M->SawAllocation)
      Leak(M->Context, "an array", M->Allocated, "cudaFreeArray");
}

void Tracker::endContext(ContextId Context, bool IsReset) {
  if (!IsReset)
    reportLeaks(Context);
  Order.hostWaitsForAll();
  for (auto *Owned : {&Allocations, &Arrays})
    std::erase_if(*Owned, [&](const auto &Entry) {
      if (Entry.second->Context == Context)
        release(Entry.second);
      return Entry.second->Context == Context;
    });
  for (const auto &[Key, T] : Objects)
    if (T->Context == Context)
      destroyObject(Context, Key.second);
  std::erase_if(References, [&](const auto &Entry) {
    if (Entry.second->Context == Context)
      judgeIdleSampler(*Entry.second);
    return Entry.second->Context == Context;
  });
}

void Tracker::finish() {
  for (const auto &[Handle, Array] : Arrays)
    settleCopy(*Array);
  for (const auto &[Handle, T] : References)
    judgeIdleSampler(*T);
  reportLeaks(std::nullopt);
}

} // namespace ttidy::sanitizer
