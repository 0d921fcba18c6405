// Plans for a kernel that can be rewritten: whether a copy runs, which, and
// with what shadow.
#include "runtime-check/model/Channels.h"
#include "runtime-check/model/Regions.h"
#include "runtime-check/model/Views.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <ranges>

namespace ttidy::sanitizer {
namespace {

/// After so many full copies that went as expected, new arguments are trusted.
constexpr unsigned LaunchesToTrust = 8;
constexpr Extent Everywhere{0, ~0ULL};

class Planner {
public:
  Planner(Tracker &State, const Launch &L, bool HasShadow, bool PrefersBytes)
      : State(State), L(L), K(*L.Code), Past(State.historyOf(L.Code)),
        HasShadow(HasShadow), PrefersBytes(PrefersBytes),
        R(findReach(State, L, P)) {}

  Plan run() {
    addViews();
    findContested();
    P.MayLoadItsStores = !Contested.empty();
    recallDistance();
    IsForOthers = hasWatchedTarget();
    if (R.UsesHandles || !Contested.empty() || IsForOthers) {
      cutSegments();
      chooseMethod();
    }
    if (P.runsCopy()) {
      if (P.How == Method::FullCopy && !P.IsTakenToBeApart)
        addRegions();
      addSegments();
      addAccesses();
      return std::move(P);
    }
    for (const auto &[M, Starts] : R.Stored.Known)
      addPossibleWrite(State, L, M, *Starts.begin(), P);
    return std::move(P);
  }

private:
  bool measures(const Memory &M, AccessKind Does) {
    const bool Measures =
        (PrefersBytes && (M.EverBound.High || Past.FeedsTextures)) ||
        shouldMeasure(State, L, M, Does);
    NeedsBytes |= Measures;
    return Measures;
  }

  /// Whether a rule turns on coordinates that the bands don't tell.
  bool needsMarks(const Texture &T, const View &V) const {
    if (T.IsSurface || V.Doomed || V.Linear)
      return false;
    if (V.Filtered && T.Bound.Kind != Layout::Mipmapped &&
        !T.Bound.Compressed && State.Out.wants(Rule::HalfTexel))
      return true;
    return T.Storage->Array && !T.Storage->Array->Size[2] &&
           std::ranges::any_of(K.Sites, [&](const Site &S) {
             return S.Code.Shape == Geometry::LayeredPlane && mayUse(S, V.Key);
           });
  }

  bool mayUse(const Site &S, uint64_t Key) const {
    return S.From.Unknown || !S.From.Symbols.empty() ||
           std::ranges::any_of(S.From.Words, [&](uint32_t Word) {
             return L.word(Word) == Key;
           });
  }

  void addViews() {
    for (const auto &[Key, T] : R.Used) {
      View V = viewOf(*T);
      V.Key = Key;
      V.Marked = needsMarks(*T, V);
      const MemoryPtr &M = T->Storage;
      if (!V.Doomed && T->isWholeMipmap()) {
        V.HasLevels = std::ranges::any_of(M->Levels, [&](const auto &Level) {
          return R.Stored.has(Level.second) ||
                 shouldMeasure(State, L, *Level.second, AccessKind::Fetch);
        });
      } else if (!V.Doomed) {
        V.Measured = measures(*M, AccessKind::Fetch) ||
                     (T->IsSurface && measures(*M, AccessKind::Write));
      }
      if (!V.Doomed && M->Short && !T->Bound.Compressed) {
        P.ShortCopies[P.Views.size()] = *M->Short;
        V.Measured = NeedsBytes = NeedsExactBytes = true;
      }
      P.Views.push_back(V);
      P.Textures.push_back(T);
    }
  }

  /// Whether a write to the view's bytes could be a hazard.
  bool isAtRisk(size_t View) const {
    const Texture &T = *P.Textures[View];
    return !P.Views[View].Doomed && !T.isWholeMipmap() &&
           R.Fetched.has(T.Storage) &&
           (State.Out.wants(Rule::WriteRead) || State.Out.wants(Rule::InPlace));
  }

  bool needsShadow(size_t View) const {
    return isAtRisk(View) && R.Stored.has(P.Textures[View]->Storage);
  }

  /// A launch whose writes kept clear of its reads gets no shadow again. One
  /// that is sure to repeat itself isn't even checked again.
  void recallDistance() {
    const auto Views = std::views::iota(size_t{0}, P.Views.size());
    if (K.DecidingBytes ||
        (Contested.empty() && std::ranges::none_of(Views, [&](size_t View) {
           return needsShadow(View);
         })))
      return;
    P.Identity = L.Arguments;
    appendBytes(P.Identity, L.Grid, L.Block);
    for (const TexturePtr &T : P.Textures)
      appendBytes(P.Identity, T->Storage ? T->Storage->Id : 0,
                  T->Bound.Address);
    const auto Known = Past.Distances.find(P.Identity);
    if (Known == Past.Distances.end() ||
        Known->second == KernelHistory::Distance::Together)
      return;
    P.MeasuresDistance = true;
    P.IsTakenToBeApart = Known->second == KernelHistory::Distance::Apart;
    for (const size_t View : Views)
      if (const MemoryPtr &M = P.Textures[View]->Storage;
          !P.Views[View].Doomed && R.Fetched.has(M) &&
          R.Stored.Known.contains(M)) {
        P.Views[View].Measured = NeedsBytes = true;
        if (!M->Array)
          cut(M, M->whole()).Measured = true;
      }
  }

  void findContested() {
    if (R.ReadOnly.empty() || R.Stored.empty() ||
        !State.Out.wants(Rule::ReadOnlyLoad))
      return;
    const auto Consider = [&](const MemoryPtr &M) {
      if (R.ReadOnly.has(M) && R.Stored.has(M))
        Contested.insert(M);
    };
    if (R.ReadOnly.Anything && R.Stored.Anything)
      for (const auto &[Base, M] : State.Memories.Allocations)
        Consider(M);
    else
      for (const auto &[M, Starts] :
           (R.ReadOnly.Anything ? R.Stored : R.ReadOnly).Known)
        Consider(M);
  }

  /// Whether a rule about another launch needs to know of the stores.
  bool hasWatchedTarget() {
    if (State.Out.wants(Rule::WriteBound)) {
      const auto Consider = [&](const TexturePtr &T) {
        if (T->isLive() && !T->IsSurface && T->Storage && !T->Storage->Freed &&
            R.Stored.has(T->Storage))
          P.OnTargets.push_back(T);
      };
      for (const auto &[Key, T] : State.Textures.Objects)
        if (!T->IsReference)
          Consider(T);
      for (const auto &[Handle, T] : State.Textures.References)
        Consider(T);
    }
    bool IsWatched = !P.OnTargets.empty();
    const auto Consider = [&](const MemoryPtr &M) {
      // A kernel beside one that fetches may fill what is about to be bound.
      if (!M->Array && (M->EverBound.High || K.ModuleFetches) &&
          measures(*M, AccessKind::Write))
        cut(M, M->whole()).Measured = true;
      IsWatched |= !M->CopiedOut.empty();
    };
    for (const auto &[M, Starts] : R.Stored.Known)
      Consider(M);
    if (R.Stored.Anything && State.Order.mayOverlap())
      for (const auto &[Base, M] : State.Memories.Allocations)
        if (M->EverBound.High)
          Consider(M);
    return IsWatched || NeedsBytes;
  }

  /// An allocation that matters, and the addresses at which it matters anew.
  struct Cuts {
    MemoryPtr Where;
    std::set<uint64_t> At;
    bool Measured = false;
  };

  Cuts &cut(const MemoryPtr &M, const Extent &Part) {
    Cuts &C = Interesting[M->Base];
    C.Where = M;
    C.At.insert({M->Base, M->end(), std::clamp(Part.Low, M->Base, M->end()),
                 std::clamp(Part.High, M->Base, M->end())});
    return C;
  }

  /// Each run of pointers of one kind gets the bytes up to the next run.
  void cutBetweenKinds(const MemoryPtr &M) {
    std::map<uint64_t, bool> Writes;
    for (const Reachable *Kind : {&R.ReadOnly, &R.Stored})
      for (const uint64_t Start : Kind->startsIn(M))
        Writes[Start] = Kind == &R.Stored;
    cut(M, M->whole());
    std::optional<bool> Before;
    for (const auto &[Start, Now] : Writes)
      if (std::exchange(Before, Now) == !Now)
        cut(M, {Start, Start});
  }

  void cutSegments() {
    for (const TexturePtr &T : P.OnTargets)
      if (!T->Storage->Array)
        cut(T->Storage, T->bytes());
    for (const auto &[M, Starts] : R.Stored.Known) {
      if (!M->Array)
        cut(M, M->whole());
      for (const auto &[Array, Bytes] : M->CopiedOut)
        cut(M, Bytes);
    }
    for (size_t I = 0; I < P.Views.size(); ++I)
      if (const Texture &T = *P.Textures[I];
          isAtRisk(I) && !T.Storage->Array &&
          !(P.IsTakenToBeApart && R.Stored.Known.contains(T.Storage))) {
        Bindings.push_back(T.bytes());
        if (R.Stored.has(T.Storage))
          cut(T.Storage, T.bytes());
      }
    for (const MemoryPtr &M : Contested)
      cutBetweenKinds(M);
  }

  /// The segment around Start, grown past its allocation as far as the fetched
  /// bytes, since all else out there is alike. Nothing if Start is in those.
  std::optional<Extent> roomAround(uint64_t Start, bool Writes) {
    Extent Room = Everywhere;
    const MemoryPtr M = State.Memories.memoryAt(Start);
    if (const auto C = M ? Interesting.find(M->Base) : Interesting.end();
        C != Interesting.end() && (Writes || Contested.contains(M))) {
      const auto Next = C->second.At.upper_bound(Start);
      if (*std::prev(Next) != M->Base)
        Room.Low = *std::prev(Next);
      if (*Next != M->end())
        Room.High = *Next;
      NeedsProof |= C->second.At.size() > 2;
      if (Contested.contains(M) && R.ReadOnly.startsIn(M).contains(Start) &&
          R.Stored.startsIn(M).contains(Start))
        return std::nullopt;
    }
    for (const Extent &Bound : Writes ? Bindings : std::vector<Extent>())
      if (Bound.High <= Start)
        Room.Low = std::max(Room.Low, Bound.High);
      else if (Bound.Low > Start)
        Room.High = std::min(Room.High, Bound.Low);
      else
        return std::nullopt;
    return Room;
  }

  bool expectAddresses() {
    const bool Matter = !Bindings.empty() || !Interesting.empty();
    if (Past.Strays)
      return false;
    for (size_t I = 0; I < K.Sites.size(); ++I) {
      const Site &S = K.Sites[I];
      std::optional<Extent> Room = Everywhere;
      if (!S.usesHandle() && (S.writes() ? Matter : !Contested.empty()))
        Room = R.Targets[I].Start ? roomAround(*R.Targets[I].Start, S.writes())
                                  : std::nullopt;
      if (!Room)
        return false;
      NeedsProof |= R.Targets[I].LeavesBuffer;
      P.Expected.push_back(*Room);
    }
    return true;
  }

  void sign() {
    P.Signature = L.Arguments;
    appendBytes(P.Signature, L.Grid, L.Block);
    for (const auto &[Base, C] : Interesting)
      for (const uint64_t Cut : C.At)
        appendBytes(P.Signature, Cut);
  }

  bool writesFetchedArray() const {
    for (size_t I = 0; I < P.Views.size(); ++I)
      if (needsShadow(I) && P.Textures[I]->Storage->Array)
        return true;
    return false;
  }

  void chooseMethod() {
    if (!expectAddresses())
      P.Expected.clear();
    if (NeedsProof || !Contested.empty())
      sign();
    const auto Earlier = Past.Clean.find(P.Signature);
    const bool WasClean = Earlier != Past.Clean.end();
    if (WasClean && K.DecidingBytes && !IsForOthers && !R.UsesHandles)
      return;
    const bool IsTrusted =
        !NeedsProof || !HasShadow ||
        (WasClean ? Earlier->second
                  : Past.AsExpected >= LaunchesToTrust && !Past.NotAsExpected);
    const bool CanGauge =
        !K.Gauges.empty() && !NeedsExactBytes && !Past.BoxesFellShort;
    const bool NeedsCells =
        P.IsTakenToBeApart ? !Contested.empty() : writesFetchedArray();
    if (IsTrusted && (!NeedsBytes || CanGauge) && !NeedsCells &&
        !P.Expected.empty())
      P.Channels = planChannels(L, P, R, NeedsBytes);
    const bool IsLight = !P.Channels.empty();
    P.HasGauges = IsLight && NeedsBytes;
    P.How = IsLight ? Method::LightCopy : Method::FullCopy;
  }

  void addRegions() {
    for (size_t I = 0; I < P.Views.size(); ++I)
      if (const Texture &T = *P.Textures[I]; needsShadow(I))
        addRegion(P, T.Storage, T.bytes(), P.Views[I].TexelBytes);
    addWindows(P, Contested, R, Past);
    for (size_t I = 0; I < P.Views.size(); ++I)
      if (const Texture &T = *P.Textures[I]; needsShadow(I))
        P.Views[I].Region = regionAt(P, T.Storage, T.bytes().Low);
    for (size_t I = 0; I < P.Regions.size(); ++I)
      if (!P.RegionMemory[I]->Array)
        cut(P.RegionMemory[I], {P.Regions[I].Begin, P.Regions[I].End});
  }

  void addSegments() {
    for (const auto &[Base, C] : Interesting)
      for (auto From = C.At.begin(), To = std::next(From); To != C.At.end();
           From = To++) {
        const uint32_t Region = regionAt(P, C.Where, *From);
        // Outside the windows, ranges show whether loads and stores meet.
        const bool IsRanged = P.How == Method::FullCopy && Region == NoRegion &&
                              Contested.contains(C.Where) &&
                              !P.IsTakenToBeApart;
        P.Segments.push_back({*From, *To, Region, C.Measured || IsRanged});
        P.SegmentMemory.push_back(C.Where);
      }
    for (size_t I = 0; I < P.Channels.size(); ++I) {
      const std::optional<uint64_t> &Start = R.Targets[K.Channels[I]].Start;
      const auto Around = std::ranges::upper_bound(
          P.Segments, Start.value_or(0), {}, &Segment::End);
      if (Start && Around != P.Segments.end() && Around->Begin <= *Start)
        P.Channels[I].Target = Around - P.Segments.begin();
    }
  }

  void addAccesses() {
    std::map<MemoryPtr, Extent, ById> Bound;
    std::set<MemoryPtr> Measured;
    for (size_t I = 0; I < P.Views.size(); ++I)
      if (const Texture &T = *P.Textures[I]; !P.Views[I].Doomed) {
        Bound[T.Storage].include(T.bytes());
        if (P.Views[I].Measured || P.HasGauges)
          Measured.insert(T.Storage);
      }
    for (const auto &[M, Bytes] : Bound) {
      const bool IsMeasured = Measured.contains(M);
      if (R.Fetched.has(M))
        P.add(M, AccessKind::Fetch, Bytes)->IsMeasured = IsMeasured;
      if (M->Array && R.Stored.has(M))
        P.add(M, AccessKind::Write, Bytes)->IsMeasured = IsMeasured;
    }
    for (const auto &[Base, C] : Interesting)
      if (R.Stored.has(C.Where))
        P.add(C.Where, AccessKind::Write, C.Where->whole())->IsMeasured =
            C.Measured || P.HasGauges;
  }

  Tracker &State;
  const Launch &L;
  const Kernel &K;
  const KernelHistory &Past;
  const bool HasShadow;
  const bool PrefersBytes; ///< Also where no race calls for them yet.
  Plan P;
  const Reach R;
  bool IsForOthers = false;            ///< See hasWatchedTarget.
  bool NeedsBytes = false;             ///< For a race.
  bool NeedsExactBytes = false;        ///< Not only a box around them.
  bool NeedsProof = false;             ///< That it stays where it is expected.
  std::vector<Extent> Bindings;        ///< Fetched linear memory.
  std::set<MemoryPtr, ById> Contested; ///< By stores and read-only loads.
  std::map<uint64_t, Cuts> Interesting;
};

} // namespace

Plan planLaunch(Tracker &State, const Launch &L, bool HasShadow) {
  // Where a light copy can measure, it always does: the rival may come later.
  if (State.Out.wants(Rule::StreamRace) && State.Order.mayOverlap() &&
      !L.Code->Gauges.empty() &&
      std::ranges::none_of(L.Code->Sites, [](const Site &S) {
        return S.From.Unknown && S.Code.Op != Operation::ReadOnlyLoad;
      }))
    if (Plan P = Planner(State, L, HasShadow, true).run();
        P.How != Method::FullCopy || L.Code->DecidingBytes)
      return P;
  return Planner(State, L, HasShadow, false).run();
}

} // namespace ttidy::sanitizer
