#include "runtime-check/model/Reach.h"
#include "runtime-check/model/Views.h"

namespace ttidy::sanitizer {

namespace {

class ReachFinder {
public:
  ReachFinder(Tracker &State, const Launch &L, Plan &P)
      : State(State), L(L), K(*L.Code), P(P) {}

  Reach run() {
    followSites();
    findReads();
    findAddressedArray();
    return std::move(R);
  }

private:
  void addTexture(const Site &S, uint64_t Key, const TexturePtr &T) {
    if (!T)
      return;
    if (!T->isLive() || T->IsSurface != S.usesSurface()) {
      P.Unusable[Key] = T;
      return;
    }
    if (T->Storage)
      (S.writes() ? R.Stored : R.Fetched).Known[T->Storage];
    if (!R.Used.emplace(Key, T).second)
      return;
    for (const auto &[Number, Level] : levelsOf(*T)) {
      R.Used[levelKey(Key, Number)] = Level;
      R.Fetched.Known[Level->Storage];
    }
  }

  void addReference(const Site &S, uint64_t Key, const TexturePtr &T) {
    addTexture(S, Key, T);
    if (T && T->State == Standing::NeverBound)
      if (TexturePtr Foreign =
              State.Textures.referenceBeyond(L.By.Device, T->Name))
        P.Unusable[Key] = std::move(Foreign);
  }

  void followHandle(const Site &S) {
    R.UsesHandles = true;
    for (size_t I = 0; I < K.References.size(); ++I)
      if (const auto Handle = L.Symbols->find(K.References[I]);
          Handle != L.Symbols->end() &&
          (S.From.Unknown || S.From.Symbols.contains(K.References[I])))
        addReference(S, ReferenceKey + I,
                     State.Textures.findReference(Handle->second));
    if (!S.From.Unknown)
      for (const uint32_t Word : S.From.Words)
        addReference(S, L.word(Word),
                     State.Textures.object(L.Context, L.word(Word)));
    else if (AddedAll.insert(S.Code.Op).second)
      for (const auto &[Key, T] : State.Textures.Objects)
        if (Key.first == L.Context)
          addTexture(S, Key.second, T);
  }

  void followSites() {
    R.Targets.resize(K.Sites.size());
    for (size_t I = 0; I < K.Sites.size(); ++I) {
      const Site &S = K.Sites[I];
      if (S.usesHandle()) {
        followHandle(S);
        continue;
      }
      R.Targets[I] = predictTarget(State, L, S.From, S.Offsets,
                                   S.writes() ? R.Stored : R.ReadOnly);
      if (!S.writes())
        R.NarrowestLoad = std::min<unsigned>(R.NarrowestLoad, S.Code.Bytes);
    }
    R.Stored.Anything |= State.historyOf(L.Code).Strays;
    // Each device numbers its objects anew, so its own hide the others'.
    if (R.UsesHandles)
      for (const auto &[Handle, T] : State.Textures.objectsBeyond(L.By.Device))
        if (!State.Textures.object(L.Context, Handle))
          P.Unusable[Handle] = T;
  }

  void findAddressedArray() {
    if (State.Memories.Arrays.empty())
      return;
    const auto Consider = [&](const Origins &From) {
      for (const uint32_t Word : From.Words)
        if (MemoryPtr Array = State.Memories.arrayBehind(L.word(Word), false))
          P.AddressedArray = std::move(Array);
    };
    Consider(K.Loads);
    for (const Site &S : K.Sites)
      if (!S.usesHandle())
        Consider(S.From);
  }

  void findReads() {
    Reachable Loaded;
    predictTarget(State, L, K.Loads, {}, Loaded);
    P.ReadsAnything = Loaded.Anything;
    for (const Reachable *Read : {&Loaded, &R.Fetched})
      for (const auto &[M, Starts] : Read->Known)
        if (!M->CopiedOut.empty())
          P.Read.push_back(M);
    for (uint32_t Word = 0; R.UsesHandles && Word < L.Arguments.size();
         Word += 8)
      if (MemoryPtr M = State.Memories.memoryAt(L.word(Word)))
        P.Pointers[Word] = std::move(M);
  }

  Tracker &State;
  const Launch &L;
  const Kernel &K;
  Plan &P;
  Reach R;
  std::set<Operation> AddedAll;
};

} // namespace

Reach findReach(Tracker &State, const Launch &L, Plan &P) {
  return ReachFinder(State, L, P).run();
}

} // namespace ttidy::sanitizer
