// Plans for a kernel that runs as it is: which textures it may use, and which
// bytes to hash before and after it.
#include "runtime-check/model/Plan.h"
#include <algorithm>
#include <bit>

namespace ttidy::sanitizer {

static uint8_t widestUnit(uint64_t Multiples) {
  return 1U << std::countr_zero(Multiples | 16);
}

static Watch watchOn(const Extent &Part) {
  const uint64_t Bytes = Part.High - Part.Low;
  return {.Base = Part.Low,
          .RowBytes = Bytes,
          .Pitch = Bytes,
          .UnitBytes = widestUnit(Part.Low | Bytes)};
}

Extent extentOfChunks(const Watch &W, uint32_t First, uint32_t Last,
                      uint32_t Count) {
  const uint64_t Chunk = W.unitsPerChunk() * W.UnitBytes;
  const uint64_t All = W.units() * W.UnitBytes;
  const uint64_t Base = W.Shape == Geometry::Elements ? W.Base : 0;
  const auto Address = [&](uint64_t Byte) {
    return Base + Byte / W.RowBytes * W.Pitch + Byte % W.RowBytes;
  };
  return {Address(First * Chunk),
          Address(std::min((Last + 1) * Chunk, All) - 1) + 1,
          std::min(Count * Chunk, All)};
}

/// Returns its index, unless there are too many.
static std::optional<size_t> addWatch(Plan &P, const MemoryPtr &M,
                                      const Watch &W) {
  for (size_t I = 0; I < P.Watches.size(); ++I)
    if (const Watch &Old = P.Watches[I];
        std::tie(Old.Base, Old.RowBytes, Old.Rows, Old.Pitch) ==
        std::tie(W.Base, W.RowBytes, W.Rows, W.Pitch))
      return I;
  if (P.Watches.size() == Job::MostWatches || !W.units())
    return std::nullopt;
  P.How = Method::Compared;
  P.Watches.push_back(W);
  P.WatchedWrites.push_back(P.add(
      M, AccessKind::Write, extentOfChunks(W, 0, W.chunks() - 1, W.chunks())));
  P.WatchedWrites.back()->IsMeasured = true;
  return P.Watches.size() - 1;
}

void dropWatches(Plan &P, const std::string &Why) {
  P.How = Method::Original;
  P.Watches.clear();
  for (const AccessPtr &Write : std::exchange(P.WatchedWrites, {})) {
    Write->IsMeasured = false;
    Write->Happened = !Write->IsPrecaution;
  }
  for (Plan::Suspect &S : P.Suspects)
    if (std::exchange(S.Watch, std::nullopt))
      P.Shortfall = Why;
}

void addPossibleWrite(Tracker &State, const Launch &L, const MemoryPtr &M,
                      uint64_t Pointer, Plan &P) {
  // A texture may be made on memory after the kernel that fills it is queued.
  constexpr uint64_t MostBytesOnSuspicion = 64 << 20;
  const Extent Pointed{Pointer, Pointer + 1};
  const bool IsBound = M->EverBound.holds(Pointed);
  const Extent Part =
      IsBound
          ? M->EverBound
          : Extent{Pointer, std::min(Pointer + MostBytesOnSuspicion, M->end())};
  const bool Watches =
      M->IsDeviceOnly && M->Context == L.Context && Part.Low < Part.High &&
      (IsBound && L.WhyOriginal
           ? State.Out.wants(Rule::StreamRace) && State.Order.mayOverlap()
           : shouldMeasure(State, L, *M, AccessKind::Write) ||
                 (State.historyOf(L.Code).FeedsTextures &&
                  State.Out.wants(Rule::StreamRace)));
  if (Watches && addWatch(P, M, watchOn(Part)))
    return;
  P.add(M, AccessKind::Write, L.WhyOriginal ? Pointed : M->whole())->Happened =
      true;
}

namespace {

class Comparer {
public:
  Comparer(Tracker &State, const Launch &L) : State(State), L(L), K(*L.Code) {}

  Plan run() {
    P.ReadsAnything = true;
    for (const Parameter &Each : K.Parameters)
      for (uint32_t Word = (Each.Offset + 7) / 8 * 8;
           Word + 8 <= Each.Offset + Each.Bytes; Word += 8) {
        Words.push_back(Word);
        if (MemoryPtr M = State.Memories.memoryAt(L.word(Word)))
          P.Pointers[Word] = std::move(M);
      }
    for (const Site &S : K.Sites)
      if (S.usesHandle())
        addSuspects(S);
    for (const bool IsSure : {true, false})
      for (Plan::Suspect &S : P.Suspects)
        if (S.IsSure == IsSure && S.IsUsable)
          watchSuspect(S);
    for (const AccessPtr &Write : P.WatchedWrites)
      Write->IsPrecaution = true;
    for (const auto &[Word, M] : P.Pointers)
      followPointer(M, L.word(Word));
    if (P.Suspects.empty() && NamesAHandle)
      P.Shortfall = "it is passed no live texture, and whether it then fetches "
                    "can't be told: " +
                    *L.WhyOriginal;
    return std::move(P);
  }

private:
  static bool isUsable(const Texture &T) {
    return T.isLive() && T.Storage && !T.Storage->Freed && !T.unmapped();
  }

  std::vector<TexturePtr> objectsIn(const auto &Offsets, const Site &S) const {
    std::vector<TexturePtr> Found;
    for (const uint32_t Word : Offsets)
      if (TexturePtr T = State.Textures.object(L.Context, L.word(Word));
          T && T->IsSurface == S.usesSurface() && !std::ranges::count(Found, T))
        Found.push_back(std::move(T));
    return Found;
  }

  void addReferences(const auto &Names, const Site &S,
                     std::vector<TexturePtr> &To) const {
    for (const std::string &Name : Names)
      if (const auto Handle = L.Symbols->find(Name); Handle != L.Symbols->end())
        if (TexturePtr T = State.Textures.findReference(Handle->second);
            T && T->IsSurface == S.usesSurface())
          To.push_back(std::move(T));
  }

  std::vector<TexturePtr> allLive(const Site &S) const {
    std::vector<TexturePtr> Found;
    const auto Consider = [&](const TexturePtr &T) {
      if (T->isLive() && T->Context == L.Context &&
          T->IsSurface == S.usesSurface())
        Found.push_back(T);
    };
    for (const auto &[Key, T] : State.Textures.Objects)
      Consider(T);
    for (const auto &[Handle, T] : State.Textures.References)
      Consider(T);
    return Found;
  }

  void addSuspects(const Site &S) {
    const Origins &From = S.From;
    // Sites of unknown handles are all alike, and may be many.
    if (From.Unknown &&
        !SeenUnknown.emplace(S.Code.Op, S.HandleIsStored, S.MayBeUnreached)
             .second)
      return;
    NamesAHandle |= !S.MayBeUnreached;
    std::vector<TexturePtr> Found;
    bool IsSure = !K.LaunchesKernels;
    if (!From.Unknown) {
      Found = objectsIn(From.Words, S);
      addReferences(From.Symbols, S, Found);
    } else {
      if (!S.HandleIsStored)
        Found = objectsIn(Words, S);
      addReferences(K.References, S, Found);
      // Handles are small numbers, so an argument may equal one by chance.
      std::erase_if(Found, [](const TexturePtr &T) { return !T->isLive(); });
      if (Found.empty()) {
        Found = allLive(S);
        IsSure &= !S.MayBeUnreached;
      }
    }
    for (const TexturePtr &T : Found)
      P.Suspects.push_back({T, &S, IsSure && Found.size() == 1, isUsable(*T)});
  }

  static Geometry geometryOf(const ArrayShape &A) {
    if (A.Layered)
      return A.Size[1] ? Geometry::LayeredPlane : Geometry::LayeredLine;
    return A.Size[2]   ? Geometry::Volume
           : A.Size[1] ? Geometry::Plane
                       : Geometry::Line;
  }

  /// An array can be read back only through a surface, as it is written.
  std::optional<size_t> watchArray(const MemoryPtr &M, const Texture &Surface) {
    const ArrayShape &A = *M->Array;
    const auto Object =
        std::ranges::find_if(State.Textures.Objects, [&](const auto &O) {
          return O.second.get() == &Surface;
        });
    if (Object == State.Textures.Objects.end() || Surface.Storage != M ||
        A.Cubemap || !std::has_single_bit(A.Texel.texelBytes()))
      return std::nullopt;
    const uint64_t Row = A.Size[0] * A.Texel.texelBytes();
    return addWatch(P, M,
                    {Object->first.second, Row, Row,
                     static_cast<uint32_t>(std::max<uint64_t>(A.Size[1], 1)),
                     static_cast<uint32_t>(std::max<uint64_t>(A.Size[2], 1)),
                     static_cast<uint8_t>(A.Texel.texelBytes()),
                     geometryOf(A)});
  }

  std::optional<size_t> watchBinding(const Texture &T) {
    const Resource &R = T.Bound;
    const std::vector<Extent> Parts = T.Storage->mappedParts(T.bytes());
    if (Parts.size() != 1)
      return std::nullopt;
    const uint64_t Row = R.Width * R.Texel.texelBytes();
    const uint64_t Bytes = Parts[0].High - Parts[0].Low;
    // The bytes between rows may belong to something else.
    if (R.Kind != Layout::Pitched || Row >= R.Pitch || Bytes <= Row ||
        Parts[0].Low != R.Address)
      return addWatch(P, T.Storage, watchOn(Parts[0]));
    return addWatch(P, T.Storage,
                    {R.Address, Row, R.Pitch,
                     static_cast<uint32_t>((Bytes - Row) / R.Pitch + 1), 1,
                     widestUnit(R.Address | Row | R.Pitch)});
  }

  void watchSuspect(Plan::Suspect &S) {
    const Texture &T = *S.Used;
    const MemoryPtr &M = T.Storage;
    if (Accessed.emplace(&T, S.At->writes()).second) {
      Access &A = *P.add(
          M, S.At->writes() ? AccessKind::Write : AccessKind::Fetch, T.bytes());
      A.IsOfWholeBinding = S.IsSure;
      A.IsPrecaution = true;
      A.Happened = S.IsSure || !S.At->MayBeUnreached;
    }
    if (S.At->writes() ||
        !(State.Out.wants(Rule::WriteRead) || State.Out.wants(Rule::InPlace)))
      return;
    const auto Writer =
        std::ranges::find_if(P.Suspects, [&](const auto &Other) {
          const MemoryPtr &Written = Other.Used->Storage;
          return Other.At->writes() && Other.IsUsable &&
                 (Written == M || Written->Mipmap == M->Id);
        });
    if (M->Array && Writer == P.Suspects.end())
      return;
    S.Watch = M->Array ? watchArray(M, *Writer->Used) : watchBinding(T);
    if (!S.Watch)
      P.Shortfall =
          "not all that it may fetch can be compared, and " + *L.WhyOriginal;
  }

  void followPointer(const MemoryPtr &M, uint64_t Pointer) {
    if (State.Out.wants(Rule::WriteBound) &&
        M->EverBound.holds({Pointer, Pointer + 1}))
      P.Shortfall = "it may write bound memory, and " + *L.WhyOriginal;
    bool IsWatched = false;
    for (const AccessPtr &Write : P.WatchedWrites)
      if (Write->Bounds.holds({Pointer, Pointer + 1})) {
        Write->IsPrecaution = false;
        IsWatched = true;
      }
    if (!IsWatched && Followed.insert(Pointer).second)
      addPossibleWrite(State, L, M, Pointer, P);
  }

  Tracker &State;
  const Launch &L;
  const Kernel &K;
  Plan P;
  std::vector<uint32_t> Words; ///< That can hold a pointer or a handle.
  bool NamesAHandle = false;
  std::set<std::tuple<Operation, bool, bool>> SeenUnknown;
  std::set<std::pair<const Texture *, bool>> Accessed;
  std::set<uint64_t> Followed;
};

} // namespace

Plan planComparison(Tracker &State, const Launch &L) {
  return Comparer(State, L).run();
}

} // namespace ttidy::sanitizer
