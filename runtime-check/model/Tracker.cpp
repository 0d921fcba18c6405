#include "runtime-check/model/Tracker.h"
#include "runtime-check/model/BindRules.h"
#include "runtime-check/model/Notes.h"
#include "runtime-check/model/Races.h"
#include <algorithm>

namespace ttidy::sanitizer {

static constexpr size_t RememberedFrees = 1024;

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

std::multimap<uint64_t, TexturePtr> Tracker::objectsBeyond(int Device) const {
  std::multimap<uint64_t, TexturePtr> Found;
  if (DevicesWithTextures.size() > DevicesWithTextures.count(Device))
    for (const auto &[Key, T] : Objects)
      if (T->isLive() && T->BoundBy.Device != Device)
        Found.emplace(Key.second, T);
  return Found;
}

TexturePtr Tracker::referenceBeyond(int Device, const std::string &Name) const {
  for (const auto &[Handle, T] : References)
    if (T->isLive() && T->BoundBy.Device != Device && T->Name == Name)
      return T;
  return nullptr;
}

static MemoryPtr holderOf(const std::map<uint64_t, MemoryPtr> &In,
                          uint64_t Address) {
  const auto After = In.upper_bound(Address);
  if (After == In.begin())
    return nullptr;
  const MemoryPtr &Before = std::prev(After)->second;
  return Address < Before->end() ? Before : nullptr;
}

/// Launches that await their verdicts keep the texture as it was. The tracker
/// made it, so it is no constant.
static Texture &changeable(TexturePtr &T) {
  if (T.use_count() > 1)
    T = std::make_shared<Texture>(*T);
  return const_cast<Texture &>(*T);
}

MemoryPtr Tracker::memoryAt(uint64_t Address) const {
  return holderOf(Allocations, Address);
}

bool Tracker::isInPool(uint64_t Address) const {
  return holderOf(Pools, Address) != nullptr;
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

void Tracker::reportHere(Finding F) {
  F.Warning.Stack = Here();
  report(std::move(F));
}

std::shared_ptr<Account>
Tracker::openAccount(std::shared_ptr<const Kernel> Code) {
  Out.count(std::nullopt, Coverage::Awaited);
  return std::make_shared<Account>(Account{std::move(Code)});
}

void Tracker::recount(Account &Launch, Coverage Now) {
  if (Launch.Counted != Coverage::Unchecked)
    Out.count(std::exchange(Launch.Counted, Now), Now);
}

void Tracker::admit(Account &Launch, const std::string &Why) {
  if (Launch.Counted != Coverage::Unchecked)
    Out.gap(Why, Launch.Code->Name);
  recount(Launch, Coverage::Unchecked);
}

void Tracker::allocatePart(uint64_t Base, uint64_t Bytes, bool InCapture) {
  MemoryPtr Block = holderOf(Pools, Base);
  if (!Block) {
    Block = memoryAt(Base);
    if (!Block || InCapture)
      return;
    Pools.insert(Allocations.extract(Block->Base));
  }
  // Tensors are many, and a stack is slow to take.
  Allocations[Base] =
      std::make_shared<Memory>(Memory{.Base = Base,
                                      .Bytes = Bytes,
                                      .Context = Block->Context,
                                      .Id = ++LastId,
                                      .IsDeviceOnly = true,
                                      .IsKeptForGraph = InCapture});
}

void Tracker::freePart(uint64_t Base) {
  if (!isInPool(Base))
    return;
  if (const auto Node = Allocations.extract(Base);
      Node && !Node.mapped()->IsKeptForGraph)
    forget(Node.mapped(), Node.mapped()->EverBound.High ? Here() : 0);
}

void Tracker::setMapped(const Extent &Part, bool IsMapped) {
  for (uint64_t At = Part.Low; At < Part.High;) {
    const MemoryPtr M = isInPool(At) ? nullptr : memoryAt(At);
    if (!M)
      return;
    const Extent Piece{At, std::min(Part.High, M->end())};
    if (IsMapped)
      M->map(Piece);
    else
      M->unmap(Piece, Here());
    At = Piece.High;
  }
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
    noteRefill(Node.mapped());
}

void Tracker::refuseArray(std::optional<Finding> Why) {
  ExplainedNullArray |= Why.has_value();
  refuseObject(std::move(Why));
}

void Tracker::refuseObject(std::optional<Finding> Why) {
  if (!Why)
    return;
  reportHere(std::move(*Why));
  ExplainedNullHandle = true;
}

void Tracker::refuseBind(Texture &T, Finding Why) {
  reportHere(std::move(Why));
  T.Explained = true;
}

void Tracker::refuseCopy(const Corner &To, const Corner &From,
                         const Box &Size) {
  std::optional<Finding> F;
  if (const MemoryPtr Target = array(To.Array))
    F = judgeArrayCopy(*Target, To, From, Size);
  if (const MemoryPtr Source = array(From.Array); Source && !F)
    F = judgeArrayCopy(*Source, From, To, Size);
  if (F)
    reportHere(std::move(*F));
}

MemoryPtr Tracker::arrayBehind(uint64_t Pointer, bool WasRefused) const {
  MemoryPtr M = array(Pointer);
  return M && (M->SawAllocation || M->Mipmap || WasRefused) ? M : nullptr;
}

void Tracker::suspect(ContextId Context, Moment When, Finding F) {
  constexpr size_t MostSuspicions = 64;
  std::erase_if(Suspicions,
                [&](const Suspicion &S) { return Order.isFinished(S.When); });
  if (Suspicions.size() < MostSuspicions)
    Suspicions.push_back({Context, When, std::move(F)});
}

void Tracker::meetIllegalAddress(ContextId Context) {
  for (Suspicion &S : std::exchange(Suspicions, {}))
    if (S.Context != Context)
      Suspicions.push_back(std::move(S));
    else if (!Order.isFinished(S.When))
      report(std::move(S.Fault));
}

void Tracker::release(const MemoryPtr &M, StackId At) {
  M->Freed = At;
  M->Unfinished.clear();
  noteRefill(M);
  if (!std::exchange(M->CopiedOut, {}).empty())
    Steps.add([this, M] {
      for (Memory *Array : copiesOf(*M))
        settleCopy(*Array);
    });
}

void Tracker::forget(const MemoryPtr &M, StackId At) {
  release(M, At);
  RecentlyFreed.push_front(M);
  if (RecentlyFreed.size() > RememberedFrees)
    RecentlyFreed.pop_back();
}

void Tracker::free(uint64_t Base) {
  if (const auto Block = Pools.extract(Base))
    Allocations.erase(Allocations.lower_bound(Base),
                      Allocations.lower_bound(Block.mapped()->end()));
  else if (const auto Node = Allocations.extract(Base))
    forget(Node.mapped(), Here());
}

void Tracker::freeInStream(uint64_t Base, StreamId Stream) {
  const Moment When = Order.enqueue(Stream);
  if (const MemoryPtr M = memoryAt(Base); M && M->EverBound.High) {
    const auto Free = std::make_shared<Access>(Access{.Does = Deed::Free,
                                                      .Bounds = M->whole(),
                                                      .When = When,
                                                      .Stack = Here(),
                                                      .Happened = true});
    findRivals(Order, Free, *M);
    Steps.add([this, Free, M] { judgeRivals(*this, *Free, *M); });
  }
  free(Base);
}

void Tracker::destroyArray(uint64_t Handle) {
  const auto Node = Arrays.extract(Handle);
  if (!Node)
    return;
  const StackId At = Here();
  release(Node.mapped(), At);
  std::erase_if(Arrays, [&](const auto &Entry) {
    const bool IsLevel = Entry.second->Mipmap == Node.mapped()->Id;
    if (IsLevel)
      release(Entry.second, At);
    return IsLevel;
  });
}

Texture &Tracker::reference(ContextId Context, uint64_t Handle) {
  TexturePtr &T = References[Handle];
  if (!T)
    T = std::make_shared<Texture>(
        Texture{.IsReference = true, .Context = Context});
  return changeable(T);
}

void Tracker::acceptSampler(const Texture &T) {
  if (!T.IsReference || (!T.Sampling.ChoseReadMode && !T.SampledAt))
    return;
  for (auto &[Handle, Known] : References)
    if (Known->History == T.History) {
      // The launch was not refused, so the read mode was the driver's default.
      changeable(Known).Sampling.ChoseReadMode = false;
      changeable(Known).SampledAt = 0;
    }
}

void Tracker::samplerChanged(Texture &T) {
  T.SampledAt = T.isLive() && judgeRefusedSampler(T) ? Here() : 0;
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
  T.Replaced.clear();
  T.EndedAt = Here();
}

/// Keeps the binding that Thread is about to replace, while it is unfetched.
static void displace(Texture &T, uint64_t Thread) {
  constexpr size_t MostThreads = 64;
  T.Replaced.erase(Thread);
  if (T.isLive())
    T.Replaced[T.BoundBy.Thread] = {T.Bound.Address, T.BoundAt, T.History};
  std::erase_if(T.Replaced, [](const auto &Entry) {
    return Entry.second.History->Last.has_value();
  });
  if (T.Replaced.size() > MostThreads)
    T.Replaced.erase(T.Replaced.begin());
}

/// Copy is null for a write that can't be sized.
static void noteFill(Memory &M, const Access *Copy) {
  M.Short.reset();
  if (!M.Array || !M.SawAllocation || std::exchange(M.MayBeFilled, true))
    return;
  const uint64_t Texel = M.Array->Texel.texelBytes();
  const uint64_t RestOfRow = M.Array->Size[0] * (Texel - 1);
  if (Copy && Texel > 1 && !Copy->Bounds.Low &&
      Copy->Bounds.Bytes * Texel == M.Bytes &&
      Copy->Bounds.High + RestOfRow == M.Bytes)
    M.Short = ShortCopy{Copy->Bounds, Copy->Stack};
}

void Tracker::bind(Texture &T, const Resource &To, const BindResult &Result) {
  Texture New = T;
  displace(New, Result.By.Thread);
  New.BoundBy = Result.By;
  DevicesWithTextures.insert(Result.By.Device);
  New.State = Standing::Live;
  New.Bound = To;
  New.BoundAt = Here();
  New.Storage = To.isArray() ? array(To.Address) : memoryAt(To.Address);
  if (!New.Storage && !To.isArray())
    New.Storage = freedAt(To.Address);
  if (New.Storage && New.Storage->Array)
    New.Bound.Texel =
        To.Texel.ComponentBytes ? To.Texel : New.Storage->Array->Texel;
  if (To.Compressed)
    New.Bound.Texel = {};
  New.History = std::make_shared<BindingHistory>();
  if (New.Storage && New.IsSurface)
    noteFill(*New.Storage, nullptr);
  if (New.Storage && Result.Accepted)
    New.Storage->EverBound.include(New.bytes());

  std::optional<Finding> F =
      judgeBind(New, Result.Accepted, Result.OnHost, Result.Limits);
  if (const MemoryPtr Array =
          To.isArray() ? nullptr : arrayBehind(To.Address, !Result.Accepted)) {
    F = arrayAsPointer(*Array, "bound as linear memory",
                       "use cudaResourceTypeArray or cudaBindTextureToArray");
    F->Warning.Stack = New.BoundAt;
  }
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

uint64_t Tracker::keyOfBinding(ContextId Context, uint64_t Address) {
  // The driver's handles are addresses, so small numbers are free.
  return BindingKeys.try_emplace({Context, Address}, BindingKeys.size() + 1)
      .first->second;
}

void Tracker::lendHandle(ContextId Context, uint64_t Key, uint64_t Handle) {
  const TexturePtr T = findReference(Key);
  if (const auto Old =
          Objects.find({Context, std::exchange(LentHandles[Key], Handle)});
      Old != Objects.end() && Old->second->IsReference &&
      Old->second->Name == T->Name)
    Objects.erase(Old);
  // A refused sampler leaves a bound texture without a handle.
  if (std::optional<Finding> F =
          T->isLive() && !Handle ? judgeRefusedSampler(*T) : std::nullopt) {
    reportHere(std::move(*F));
    reference(Context, Key).SampledAt = 0;
    ExplainedNullHandle = true;
    return;
  }
  Objects[{Context, Handle}] = T;
}

void Tracker::destroyObject(ContextId Context, uint64_t Handle) {
  const auto Known = Objects.find({Context, Handle});
  if (Known == Objects.end() || Known->second->EndedByReset)
    return;
  Texture &T = changeable(Known->second);
  if (!T.isLive()) {
    report({Rule::Lifetime,
            "",
            {T.title() + " is destroyed a second time", Here()},
            {bindNote(T), {"first destroyed here", T.EndedAt}},
            "destroy it once, and set the handle to 0"});
    return;
  }
  T.State = Standing::Destroyed;
  T.EndedAt = Here();
  if (!wants(Rule::EarlyDestroy))
    return;
  Steps.add([this, T, Then = Order] {
    if (const auto &Last = T.History->Last;
        Last && !Then.isFinished(Last->When))
      report({Rule::EarlyDestroy,
              Last->Kernel,
              {concat(T.title(), " is destroyed while a launch of '",
                      Last->Kernel, "' that uses it may still be queued"),
               T.EndedAt},
              {bindNote(T), {"launched here", Last->Stack}},
              "wait for the launch's stream before destroying the object"});
  });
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

void Tracker::noteRefill(const MemoryPtr &Array) {
  if (!Array->Array)
    return;
  if (const MemoryPtr Source = std::exchange(Array->FilledFrom, {}).lock())
    Source->CopiedOut.erase(Array->Id);
  Steps.add([this, Array] { settleCopy(*Array); });
}

void Tracker::copy(StreamId Stream, const Span &To, const Span &From) {
  const Moment When = Order.enqueue(Stream);
  if (From.Where && !From.Where->CopiedOut.empty())
    Steps.add([this, Source = From.Where] { noteRead(*Source); });
  if (!To.Where || !To.Bytes.Bytes)
    return;
  const auto Write = std::make_shared<Access>(Access{.Does = Deed::Write,
                                                     .Bounds = To.Bytes,
                                                     .IsMeasured = true,
                                                     .When = When,
                                                     .Stack = Here(),
                                                     .Happened = true,
                                                     .Bytes = To.Bytes});
  findRivals(Order, Write, *To.Where);
  if (!Write->Rivals.empty())
    Steps.add([this, Write, M = To.Where] { judgeRivals(*this, *Write, *M); });
  noteRefill(To.Where);
  noteFill(*To.Where, Write.get());
  // A small part of a block may be handed to another owner at any time.
  if (!To.Where->Array || !From.Where || From.Where->Array ||
      !wants(Rule::StaleCopy) ||
      2 * (From.Bytes.High - From.Bytes.Low) < From.Where->Bytes)
    return;
  To.Where->FilledFrom = From.Where;
  From.Where->CopiedOut[To.Where->Id] = From.Bytes;
  Steps.add([this, Array = To.Where,
             Made = Snapshot{From.Where, From.Bytes, Write->Stack,
                             From.Where->KernelMayHaveWritten}] {
    Array->Copy = Made;
    CopiesBySource.emplace(Made.Source->Id, Array.get());
  });
}

void Tracker::unknownWork(StreamId Stream) {
  Order.enqueue(Stream);
  Steps.add([this] { noteReadOfAll(); });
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
    if (T->isLive() && !T->IsReference)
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
  const StackId At = Here();
  for (auto *Owned : {&Allocations, &Arrays, &Pools})
    std::erase_if(*Owned, [&](const auto &Entry) {
      if (Entry.second->Context == Context)
        release(Entry.second, At);
      return Entry.second->Context == Context;
    });
  std::erase_if(Objects, [&](const auto &Entry) {
    return Entry.second->IsReference && Entry.second->Context == Context;
  });
  for (auto &[Key, T] : Objects)
    if (T->Context == Context) {
      if (T->isLive())
        destroyObject(Context, Key.second);
      changeable(T).EndedByReset = true;
    }
  for (auto &[Handle, T] : References)
    if (T->Context == Context)
      judgeIdleSampler(changeable(T));
  std::erase_if(References, [&](const auto &Entry) {
    return Entry.second->Context == Context;
  });
}

void Tracker::finish() {
  for (const auto &[Handle, Array] : Arrays)
    settleCopy(*Array);
  for (auto &[Handle, T] : References)
    judgeIdleSampler(changeable(T));
  reportLeaks(std::nullopt);
}

} // namespace ttidy::sanitizer
