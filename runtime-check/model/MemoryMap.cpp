#include "runtime-check/model/MemoryMap.h"
#include <algorithm>

namespace ttidy::sanitizer {

static constexpr size_t RememberedFrees = 1024;

MemoryPtr MemoryMap::array(uint64_t Handle) const {
  return lookUp(Arrays, Handle);
}

static MemoryPtr holderOf(const std::map<uint64_t, MemoryPtr> &In,
                          uint64_t Address) {
  const auto After = In.upper_bound(Address);
  if (After == In.begin())
    return nullptr;
  const MemoryPtr &Before = std::prev(After)->second;
  return Address < Before->end() ? Before : nullptr;
}

MemoryPtr MemoryMap::memoryAt(uint64_t Address) const {
  return holderOf(Allocations, Address);
}

bool MemoryMap::isInPool(uint64_t Address) const {
  return holderOf(Pools, Address) != nullptr;
}

MemoryPtr MemoryMap::freedAt(uint64_t Address) const {
  const auto Freed =
      std::ranges::find_if(RecentlyFreed, [&](const MemoryPtr &M) {
        return Address - M->Base < M->Bytes && M->SawAllocation;
      });
  return Freed == RecentlyFreed.end() ? nullptr : *Freed;
}

void MemoryMap::allocatePart(uint64_t Base, uint64_t Bytes, bool InCapture) {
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

void MemoryMap::freePart(uint64_t Base) {
  if (!isInPool(Base))
    return;
  if (const auto Node = Allocations.extract(Base);
      Node && !Node.mapped()->IsKeptForGraph)
    forget(Node.mapped(), Node.mapped()->EverBound.High ? Out.Here() : 0);
}

void MemoryMap::setMapped(const Extent &Part, bool IsMapped) {
  for (uint64_t At = Part.Low; At < Part.High;) {
    const MemoryPtr M = isInPool(At) ? nullptr : memoryAt(At);
    if (!M)
      return;
    const Extent Piece{At, std::min(Part.High, M->end())};
    if (IsMapped)
      M->map(Piece);
    else
      M->unmap(Piece, Out.Here());
    At = Piece.High;
  }
}

MemoryPtr MemoryMap::allocate(ContextId Context, uint64_t Base,
                              uint64_t Bytes) {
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
                                             .Allocated = Out.Here()});
}

MemoryPtr MemoryMap::createArray(ContextId Context, uint64_t Handle,
                                 const ArrayShape &Shape) {
  uint64_t Bytes = Shape.Texel.texelBytes();
  for (const uint64_t Size : Shape.Size)
    Bytes *= std::max<uint64_t>(Size, 1);
  forgetArray(Handle);
  return Arrays[Handle] =
             std::make_shared<Memory>(Memory{.Bytes = Bytes,
                                             .Context = Context,
                                             .Array = Shape,
                                             .Id = ++LastId,
                                             .Allocated = Out.Here()});
}

void MemoryMap::forgetArray(uint64_t Handle) {
  if (const auto Node = Arrays.extract(Handle))
    Copies.noteRefill(Node.mapped());
}

MemoryPtr MemoryMap::arrayBehind(uint64_t Pointer, bool WasRefused) const {
  MemoryPtr M = array(Pointer);
  return M && (M->SawAllocation || M->Mipmap || WasRefused) ? M : nullptr;
}

void MemoryMap::release(const MemoryPtr &M, StackId At) {
  M->Freed = At;
  M->Unfinished.clear();
  Copies.noteRelease(M);
}

void MemoryMap::forget(const MemoryPtr &M, StackId At) {
  release(M, At);
  RecentlyFreed.push_front(M);
  if (RecentlyFreed.size() > RememberedFrees)
    RecentlyFreed.pop_back();
}

void MemoryMap::free(uint64_t Base) {
  if (const auto Block = Pools.extract(Base))
    Allocations.erase(Allocations.lower_bound(Base),
                      Allocations.lower_bound(Block.mapped()->end()));
  else if (const auto Node = Allocations.extract(Base))
    forget(Node.mapped(), Out.Here());
}

void MemoryMap::destroyArray(uint64_t Handle) {
  const auto Node = Arrays.extract(Handle);
  if (!Node)
    return;
  const StackId At = Out.Here();
  release(Node.mapped(), At);
  std::erase_if(Arrays, [&](const auto &Entry) {
    const bool IsLevel = Entry.second->Mipmap == Node.mapped()->Id;
    if (IsLevel)
      release(Entry.second, At);
    return IsLevel;
  });
}

void MemoryMap::endContext(ContextId Context) {
  const StackId At = Out.Here();
  for (auto *Owned : {&Allocations, &Arrays, &Pools})
    std::erase_if(*Owned, [&](const auto &Entry) {
      if (Entry.second->Context == Context)
        release(Entry.second, At);
      return Entry.second->Context == Context;
    });
}

} // namespace ttidy::sanitizer
