#include "runtime-check/model/Plan.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <bit>

namespace ttidy::sanitizer {

void Plan::dropRegions() {
  Regions.clear();
  RegionMemory.clear();
  for (View &V : Views)
    V.Region = NoRegion;
  for (Segment &S : Segments)
    S.Region = NoRegion;
}

namespace {

/// Measuring is slow, so most launches skip it until a verdict has needed it.
constexpr unsigned MeasuredLaunches = 8;

struct ById {
  bool operator()(const MemoryPtr &A, const MemoryPtr &B) const {
    return A->Id < B->Id;
  }
};

/// The memory that some sites may reach.
struct Reach {
  std::set<MemoryPtr, ById> Known;
  bool Anything = false;

  bool has(const MemoryPtr &M) const {
    return Known.contains(M) || (Anything && !M->Array);
  }
  bool empty() const { return Known.empty() && !Anything; }
};

/// The third band is the suspicious one; FetchRules.cpp says of what.
View viewOf(const Texture &T) {
  const Resource &R = T.Bound;
  View V;
  V.TexelBytes = std::max(R.Texel.texelBytes(), 1U);
  V.Normalized = T.Sampling.Normalized;
  V.Filtered = T.Sampling.Filtered;
  std::ranges::copy(T.Sampling.Modes, V.Modes);
  V.Doomed = !T.Storage || T.Storage->Freed;
  V.Linear = R.Kind == Layout::Linear;
  if (V.Doomed)
    return V;
  const auto Texels = [&](uint64_t Bytes) {
    return static_cast<uint32_t>(
        std::min<uint64_t>(Bytes / V.TexelBytes, INT32_MAX));
  };
  if (V.Linear) {
    V.Base = R.Address - R.Offset;
    V.Size[0] = Texels(R.Offset + R.Bytes);
    const uint32_t Reach =
        T.Storage->SawAllocation ? Texels(T.Storage->end() - V.Base) : 0;
    // A stencil may look one element before the pointer, and still use the
    // offset.
    V.Sizes = {{Texels(R.Offset) > 1 && V.Size[0], V.Size[0],
                std::max(Reach, V.Size[0])}};
    return V;
  }
  const std::array<uint64_t, 3> Size =
      R.isArray() ? T.Storage->Array->Size
                  : std::array<uint64_t, 3>{R.Width, R.Height};
  for (size_t I = 0; I < 3; ++I)
    V.Size[I] = std::max<uint64_t>(Size[I], 1);
  V.Base = R.isArray() ? 0 : R.Address;
  V.Pitch = R.isArray() ? Size[0] * V.TexelBytes : R.Pitch;
  constexpr uint32_t TooSmallToTell = 16;
  const bool Repeats =
      V.Modes[0] == AddressMode::Wrap || V.Modes[0] == AddressMode::Mirror;
  const auto Bits = [](float Coordinate) {
    return std::bit_cast<uint32_t>(Coordinate);
  };
  const auto Longest = static_cast<float>(std::ranges::max(V.Size));
  if (T.IsSurface)
    V.Sizes.Bounds[1] = V.Pitch;
  else if (V.Size[0] < TooSmallToTell ||
           (R.isArray() && T.Storage->Array->Cubemap))
    return V;
  else if (!V.Normalized)
    V.Sizes = {{Bits(0.25F), Bits(0.9F), Bits(1)}};
  else if (!Repeats)
    V.Sizes = {{0, Bits(Longest - 1), Bits(Longest + 1)}};
  return V;
}

class Planner {
public:
  Planner(Tracker &State, const Launch &L) : State(State), L(L), K(*L.Code) {}

  Plan run() {
    P.When = State.Order.enqueue(L.Stream);
    MeasuresAll = State.Order.sawSeveralStreams() &&
                  (State.LaunchCounts[&K]++ < MeasuredLaunches ||
                   State.AlwaysMeasured.contains(&K));
    followSites();
    noteReads();
    for (const MemoryPtr &M : Stored.Known) {
      M->KernelMayHaveWritten = true;
      P.Targets.push_back(M);
    }
    addViews();
    addReadOnlyRegions();
    addSegments();
    P.Instrumented |= !P.Regions.empty();
    if (P.Instrumented && P.Regions.empty() && !addChannels())
      P.Channels.clear();
    return std::move(P);
  }

private:
  void resolve(const Origins &From, Reach &Into) const {
    bool Found = From.Private;
    const auto Add = [&](uint64_t Address) {
      // A pointer may stand at the end of its buffer.
      MemoryPtr M = State.memoryAt(Address);
      if (!M)
        M = State.memoryAt(Address - 1);
      if (M)
        Into.Known.insert(M);
      Found |= M || !Address;
    };
    for (const uint32_t Word : From.Words)
      Add(L.word(Word));
    for (const std::string &Name : From.Symbols)
      if (const auto Symbol = L.Symbols->find(Name);
          Symbol != L.Symbols->end()) {
        Add(Symbol->second);
        Found = true;
      }
    Into.Anything |= From.Unknown || (!Found && !From.Words.empty());
  }

  void followSites() {
    for (const Site &S : K.Sites) {
      if (!S.usesHandle()) {
        resolve(S.From, S.writes() ? Stored : ReadOnly);
        if (!S.writes())
          NarrowestLoad = std::min<unsigned>(NarrowestLoad, S.Code.Bytes);
        continue;
      }
      P.Instrumented = true;
      const auto Add = [&](uint64_t Key, const TexturePtr &T) {
        if (!T || !T->isLive() || T->IsSurface != (S.Code.Bytes != 0))
          return;
        Used[Key] = T;
        if (T->Storage)
          (S.writes() ? Stored : Fetched).Known.insert(T->Storage);
      };
      for (size_t I = 0; I < K.References.size(); ++I)
        if (const auto Handle = L.Symbols->find(K.References[I]);
            Handle != L.Symbols->end() &&
            (S.From.Unknown || S.From.Symbols.contains(K.References[I])))
          Add(ReferenceKey + I, State.findReference(Handle->second));
      if (!S.From.Unknown)
        for (const uint32_t Word : S.From.Words)
          Add(L.word(Word), State.object(L.Context, L.word(Word)));
      else if (AddedAll.insert(S.Code.Op).second)
        for (const auto &[Key, T] : State.Objects)
          if (Key.first == L.Context)
            Add(Key.second, T);
    }
  }

  void noteReads() {
    Reach Loaded;
    resolve(K.Loads, Loaded);
    if (Loaded.Anything)
      State.noteReadOfAll();
    for (const Reach *Read : {&Loaded, &Fetched})
      for (const MemoryPtr &M : Read->Known)
        State.noteRead(*M);
  }

  /// Whether work of the other kind on M is not ordered before this launch.
  bool isContended(const Memory &M, bool Writes) const {
    return std::ranges::any_of(M.Unfinished, [&](const Access &A) {
      return A.Writes != Writes && !State.Order.precedes(A.When, L.Stream);
    });
  }

  bool measures(const Memory &M, bool Writes) const {
    return State.wants(Rule::StreamRace) &&
           (MeasuresAll || isContended(M, Writes));
  }

  uint32_t watch(const MemoryPtr &M, uint64_t Begin, uint64_t End,
                 unsigned Granule) {
    Begin = std::max(Begin, M->Base);
    End = std::min(End, M->end());
    if (Begin >= End)
      return NoRegion;
    const uint32_t Shift = std::countr_zero(Granule);
    const auto [At, IsNew] = RegionOf.emplace(M.get(), P.Regions.size());
    if (IsNew) {
      P.Regions.push_back({Begin, End, 0, Shift});
      P.RegionMemory.push_back(M);
    }
    Region &R = P.Regions[At->second];
    R.Shift = std::min(R.Shift, Shift);
    R.Begin = std::min(R.Begin, Begin) >> R.Shift << R.Shift;
    R.End = std::max(R.End, End);
    return At->second;
  }

  void addViews() {
    const bool Exact =
        State.wants(Rule::WriteRead) || State.wants(Rule::InPlace);
    for (const auto &[Key, T] : Used) {
      View V = viewOf(*T);
      V.Key = Key;
      if (const MemoryPtr &M = T->Storage;
          !V.Doomed && T->Bound.Kind != Layout::Mipmapped) {
        V.Measured =
            measures(*M, false) || (T->IsSurface && measures(*M, true));
        if (Exact && Fetched.has(M) && Stored.has(M))
          V.Region = M->Array
                         ? watch(M, 0, M->Bytes, V.TexelBytes)
                         : watch(M, V.Base, T->Bound.Address + T->Bound.span(),
                                 V.TexelBytes);
      }
      P.Views.push_back(V);
      P.Textures.push_back(T);
    }
  }

  void addReadOnlyRegions() {
    if (ReadOnly.empty() || Stored.empty() || !State.wants(Rule::ReadOnlyLoad))
      return;
    const auto Watch = [&](const MemoryPtr &M) {
      if (ReadOnly.has(M) && Stored.has(M))
        watch(M, M->Base, M->end(), NarrowestLoad);
    };
    if (ReadOnly.Anything && Stored.Anything)
      for (const auto &[Base, M] : State.Allocations)
        Watch(M);
    else
      std::ranges::for_each((ReadOnly.Anything ? Stored : ReadOnly).Known,
                            Watch);
  }

  /// An allocation that matters, and the addresses at which it matters anew.
  struct Cuts {
    MemoryPtr Where;
    std::set<uint64_t> At;
    bool Measured = false;
  };

  Cuts &cut(const MemoryPtr &M, uint64_t Begin, uint64_t End) {
    Cuts &C = Interesting[M->Base];
    C.Where = M;
    C.At.insert({M->Base, M->end(), std::clamp(Begin, M->Base, M->end()),
                 std::clamp(End, M->Base, M->end())});
    return C;
  }

  void cutAtBinding(const Texture &T) {
    const MemoryPtr &M = T.Storage;
    if (!T.isLive() || !M || M->Array || M->Freed || !Stored.has(M))
      return;
    Cuts &C = cut(M, T.Bound.Address, T.Bound.Address + T.Bound.span());
    C.Measured = measures(*M, true);
    P.Instrumented |= C.Measured || State.wants(Rule::WriteBound);
  }

  void addSegments() {
    if (State.Order.sawSeveralStreams() || State.wants(Rule::WriteBound)) {
      for (const auto &[Key, T] : State.Objects)
        cutAtBinding(*T);
      for (const auto &[Handle, T] : State.References)
        cutAtBinding(*T);
    }
    for (const MemoryPtr &M : Stored.Known) {
      if (!M->Array)
        cut(M, M->Base, M->end());
      for (const Memory *Array : State.copiesOf(*M)) {
        cut(M, Array->Copy->Bytes.Low, Array->Copy->Bytes.High);
        P.Instrumented |= !Array->Copy->Outdated;
      }
    }
    for (size_t I = 0; I < P.Regions.size(); ++I)
      if (!P.RegionMemory[I]->Array)
        cut(P.RegionMemory[I], P.Regions[I].Begin, P.Regions[I].End);

    for (const auto &[Base, C] : Interesting) {
      const auto Watched = RegionOf.find(C.Where.get());
      for (auto From = C.At.begin(), To = std::next(From); To != C.At.end();
           From = To++) {
        const bool Inside = Watched != RegionOf.end() &&
                            *From >= P.Regions[Watched->second].Begin &&
                            *From < P.Regions[Watched->second].End;
        P.Segments.push_back(
            {*From, *To, Inside ? Watched->second : NoRegion, C.Measured});
        P.SegmentMemory.push_back(C.Where);
      }
    }
  }

  std::optional<Plan::Channel> fetchChannel(const Origins &From) const {
    if (From.Unknown || From.Words.size() + From.Symbols.size() != 1)
      return std::nullopt;
    const uint64_t Key =
        From.Symbols.empty()
            ? L.word(*From.Words.begin())
            : ReferenceKey +
                  (std::ranges::find(K.References, *From.Symbols.begin()) -
                   K.References.begin());
    const auto V = std::ranges::find(P.Views, Key, &View::Key);
    if (V == P.Views.end() || V->Doomed || V->Measured)
      return std::nullopt;
    return Plan::Channel{V - P.Views.begin(), V->Sizes};
  }

  std::optional<Plan::Channel> storeChannel(const Origins &From) const {
    Reach Target;
    resolve(From, Target);
    Plan::Channel Found;
    for (uint32_t I = 0; I < P.Segments.size(); ++I) {
      if (!Target.has(P.SegmentMemory[I]))
        continue;
      if (Found.Target || Target.Anything || From.Private ||
          P.Segments[I].Measured)
        return std::nullopt;
      Found.Target = I;
    }
    return Found;
  }

  bool addChannels() {
    for (const uint32_t First : K.Channels) {
      const Site &S = K.Sites[First];
      const std::optional<Plan::Channel> C =
          S.usesHandle() ? fetchChannel(S.From) : storeChannel(S.From);
      if (!C)
        return false;
      P.Channels.push_back(*C);
    }
    return true;
  }

  Tracker &State;
  const Launch &L;
  const Kernel &K;
  Plan P;
  bool MeasuresAll = false;
  Reach Stored, Fetched, ReadOnly;
  unsigned NarrowestLoad = 16;
  std::set<Operation> AddedAll;
  std::map<uint64_t, TexturePtr> Used;
  std::map<const Memory *, uint32_t> RegionOf;
  std::map<uint64_t, Cuts> Interesting;
};

} // namespace

Plan planLaunch(Tracker &State, const Launch &L) {
  return Planner(State, L).run();
}

} // namespace ttidy::sanitizer
