#include "runtime-check/model/TextureTable.h"
#include "runtime-check/model/BindRules.h"
#include "runtime-check/model/CallRules.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>

namespace ttidy::sanitizer {

TexturePtr TextureTable::object(ContextId Context, uint64_t Handle) const {
  return lookUp(Objects, std::pair(Context, Handle));
}

TexturePtr TextureTable::findReference(uint64_t Handle) const {
  return lookUp(References, Handle);
}

std::multimap<uint64_t, TexturePtr>
TextureTable::objectsBeyond(int Device) const {
  std::multimap<uint64_t, TexturePtr> Found;
  if (DevicesWithTextures.size() > DevicesWithTextures.count(Device))
    for (const auto &[Key, T] : Objects)
      if (T->isLive() && T->BoundBy.Device != Device)
        Found.emplace(Key.second, T);
  return Found;
}

TexturePtr TextureTable::referenceBeyond(int Device,
                                         const std::string &Name) const {
  for (const auto &[Handle, T] : References)
    if (T->isLive() && T->BoundBy.Device != Device && T->Name == Name)
      return T;
  return nullptr;
}

/// Launches that await their verdicts keep the texture as it was. The tracker
/// made it, so it is no constant.
static Texture &changeable(TexturePtr &T) {
  if (T.use_count() > 1)
    T = std::make_shared<Texture>(*T);
  return const_cast<Texture &>(*T);
}

void TextureTable::refuseArray(std::optional<Finding> Why) {
  ExplainedNullArray |= Why.has_value();
  refuseObject(std::move(Why));
}

void TextureTable::refuseObject(std::optional<Finding> Why) {
  if (!Why)
    return;
  Out.reportHere(std::move(*Why));
  ExplainedNullHandle = true;
}

void TextureTable::refuseBind(Texture &T, Finding Why) {
  Out.reportHere(std::move(Why));
  T.Explained = true;
}

Texture &TextureTable::reference(ContextId Context, uint64_t Handle) {
  TexturePtr &T = References[Handle];
  if (!T)
    T = std::make_shared<Texture>(
        Texture{.IsReference = true, .Context = Context});
  return changeable(T);
}

void TextureTable::acceptSampler(const Texture &T) {
  if (!T.IsReference || (!T.Sampling.ChoseReadMode && !T.SampledAt))
    return;
  for (auto &[Handle, Known] : References)
    if (Known->History == T.History) {
      // The launch was not refused, so the read mode was the driver's default.
      changeable(Known).Sampling.ChoseReadMode = false;
      changeable(Known).SampledAt = 0;
    }
}

void TextureTable::samplerChanged(Texture &T) {
  T.SampledAt = T.isLive() && judgeRefusedSampler(T) ? Out.Here() : 0;
}

/// A launch with such a sampler is refused before it reaches the driver.
void TextureTable::judgeIdleSampler(Texture &T) {
  if (!T.SampledAt || !T.isLive())
    return;
  if (std::optional<Finding> F = judgeRefusedSampler(T)) {
    F->Warning.Stack = std::exchange(T.SampledAt, 0);
    Out.report(std::move(*F));
  }
}

void TextureTable::unbind(Texture &T) {
  if (!T.isLive())
    return;
  judgeIdleSampler(T);
  T.State = Standing::Unbound;
  T.Replaced.clear();
  T.EndedAt = Out.Here();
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

void TextureTable::bind(Texture &T, const Resource &To,
                        const BindResult &Result) {
  Texture New = T;
  displace(New, Result.By.Thread);
  New.BoundBy = Result.By;
  DevicesWithTextures.insert(Result.By.Device);
  New.State = Standing::Live;
  New.Bound = To;
  New.BoundAt = Out.Here();
  New.Storage =
      To.isArray() ? Memories.array(To.Address) : Memories.memoryAt(To.Address);
  if (!New.Storage && !To.isArray())
    New.Storage = Memories.freedAt(To.Address);
  if (New.Storage && New.Storage->Array)
    New.Bound.Texel =
        To.Texel.ComponentBytes ? To.Texel : New.Storage->Array->Texel;
  if (To.Compressed)
    New.Bound.Texel = {};
  New.History = std::make_shared<BindingHistory>();
  if (New.Storage && New.IsSurface)
    New.Storage->noteFill(nullptr);
  if (New.Storage && Result.Accepted)
    New.Storage->EverBound.include(New.bytes());

  std::optional<Finding> F =
      judgeBind(New, Result.Accepted, Result.OnHost, Result.Limits);
  if (const MemoryPtr Array =
          To.isArray() ? nullptr
                       : Memories.arrayBehind(To.Address, !Result.Accepted)) {
    F = arrayAsPointer(*Array, "bound as linear memory",
                       "use cudaResourceTypeArray or cudaBindTextureToArray");
    F->Warning.Stack = New.BoundAt;
  }
  New.Explained = F.has_value();
  if (F)
    Out.report(std::move(*F));
  if (Result.Accepted)
    T = std::move(New);
  else
    T.Explained |= New.Explained;
}

void TextureTable::createObject(uint64_t Handle, Texture T, const Resource &To,
                                const BindResult &Result) {
  bind(T, To, Result);
  if (Result.Accepted)
    Objects[{T.Context, Handle}] = std::make_shared<Texture>(T);
  else
    ExplainedNullHandle |= T.Explained;
}

uint64_t TextureTable::keyOfBinding(ContextId Context, uint64_t Address) {
  // The driver's handles are addresses, so small numbers are free.
  return BindingKeys.try_emplace({Context, Address}, BindingKeys.size() + 1)
      .first->second;
}

void TextureTable::lendHandle(ContextId Context, uint64_t Key,
                              uint64_t Handle) {
  const TexturePtr T = findReference(Key);
  if (const auto Old =
          Objects.find({Context, std::exchange(LentHandles[Key], Handle)});
      Old != Objects.end() && Old->second->IsReference &&
      Old->second->Name == T->Name)
    Objects.erase(Old);
  // A refused sampler leaves a bound texture without a handle.
  if (std::optional<Finding> F =
          T->isLive() && !Handle ? judgeRefusedSampler(*T) : std::nullopt) {
    Out.reportHere(std::move(*F));
    reference(Context, Key).SampledAt = 0;
    ExplainedNullHandle = true;
    return;
  }
  Objects[{Context, Handle}] = T;
}

void TextureTable::destroyObject(ContextId Context, uint64_t Handle) {
  const auto Known = Objects.find({Context, Handle});
  if (Known == Objects.end() || Known->second->EndedByReset)
    return;
  Texture &T = changeable(Known->second);
  if (!T.isLive()) {
    Out.report({Rule::Lifetime,
                "",
                {T.title() + " is destroyed a second time", Out.Here()},
                {bindNote(T), {"first destroyed here", T.EndedAt}},
                "destroy it once, and set the handle to 0"});
    return;
  }
  T.State = Standing::Destroyed;
  T.EndedAt = Out.Here();
  if (!Out.wants(Rule::EarlyDestroy))
    return;
  Steps.add([this, T, Then = Order] {
    if (const auto &Last = T.History->Last;
        Last && !Then.isFinished(Last->When))
      Out.report({Rule::EarlyDestroy,
                  Last->Kernel,
                  {concat(T.title(), " is destroyed while a launch of '",
                          Last->Kernel, "' that uses it may still be queued"),
                   T.EndedAt},
                  {bindNote(T), {"launched here", Last->Stack}},
                  "wait for the launch's stream before destroying the object"});
  });
}

void TextureTable::reportLeaks(std::optional<ContextId> Context) {
  const auto Leak = [&](ContextId Owner, const std::string &What, StackId Made,
                        std::string_view Call) {
    if (Context.value_or(Owner) == Owner)
      Out.report({Rule::Leak,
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
  for (const auto &[Handle, M] : Memories.Arrays)
    if (M->SawAllocation)
      Leak(M->Context, "an array", M->Allocated, "cudaFreeArray");
}

void TextureTable::endContext(ContextId Context) {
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

void TextureTable::finish() {
  for (auto &[Handle, T] : References)
    judgeIdleSampler(changeable(T));
  reportLeaks(std::nullopt);
}

void TextureTable::refuseMissingArray() {
  if (!ExplainedNullArray)
    refuseObject(missingArray());
}

} // namespace ttidy::sanitizer
