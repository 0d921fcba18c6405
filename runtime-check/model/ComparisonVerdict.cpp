// The verdict on a launch that ran as it is. Bytes that are unchanged clear it.
// Changed ones show a write, but not whether the same texels were fetched.
#include "runtime-check/model/LaunchRules.h"
#include "runtime-check/model/Notes.h"
#include "runtime-check/model/Views.h"
#include <algorithm>

namespace ttidy::sanitizer {
namespace {

using Suspect = Plan::Suspect;

class Judge {
public:
  Judge(Tracker &State, const QueuedLaunch &Q)
      : State(State), Q(Q), L(Q.L), P(Q.P) {}

  void run() {
    for (size_t I = 0; I < Q.Result.Changes.size(); ++I)
      recordChange(I);
    std::set<const Texture *> Judged;
    for (const Suspect &S : P.Suspects)
      if (S.IsSure && Judged.insert(S.Used.get()).second)
        judgeTexture(S);
    std::set<size_t> Reported;
    for (const Suspect &S : P.Suspects)
      if (changed(S) && isEvidence(S) && Reported.insert(*S.Watch).second)
        reportChange(S);
    for (const Suspect &S : P.Suspects)
      if (changed(S) && !Reported.contains(*S.Watch))
        State.Out.admit(
            *Q.Counted,
            "bytes under a texture changed, but it may not fetch that "
            "one, or not be the writer: " +
                *L.WhyOriginal);
  }

private:
  void recordChange(size_t Index) {
    Access &Write = *P.WatchedWrites[Index];
    const std::optional<Extent> &Change = Q.Result.Changes[Index];
    Write.Happened = Change.has_value();
    if (Change && !Write.HasOtherWriter) {
      const Extent Chunk = extentOfChunks(P.Watches[Index], 0, 0, 1);
      Write.Bytes = Change;
      Write.ChunkBytes = Chunk.High - Chunk.Low;
    }
  }

  bool changed(const Suspect &S) const {
    return S.Watch && P.WatchedWrites[*S.Watch]->Happened;
  }

  bool runTogether(const Texture &A, const Texture &B) const {
    for (const Suspect &OnA : P.Suspects)
      for (const Suspect &OnB : P.Suspects)
        if (OnA.Used.get() == &A && OnB.Used.get() == &B &&
            OnA.At->Block == OnB.At->Block)
          return true;
    return false;
  }

  /// Whether a flag may choose between S and another texture of the same size,
  /// as in a ping-pong.
  bool hasStandIn(const Suspect &S) const {
    const Texture &T = *S.Used;
    return S.At->Block &&
           std::ranges::any_of(P.Suspects, [&](const Suspect &O) {
             return !O.At->writes() && O.At->Block && !changed(O) &&
                    O.Used->Storage && O.Used->Storage != T.Storage &&
                    T.Storage && O.Used->bytes().Bytes == T.bytes().Bytes &&
                    !runTogether(T, *O.Used);
           });
  }

  bool isEvidence(const Suspect &S) const {
    return S.IsSure && !P.WatchedWrites[*S.Watch]->HasOtherWriter &&
           !hasStandIn(S);
  }

  void judgeTexture(const Suspect &First) {
    const Texture &T = *First.Used;
    if (!First.IsUsable) {
      // An optional texture is fetched under a condition, and never bound.
      if (hasStandIn(First) ||
          (First.At->Block && T.State == Standing::NeverBound))
        State.Out.admit(*Q.Counted, "it has a dead texture that it may not "
                                    "fetch: " +
                                        *L.WhyOriginal);
      else
        reportDeadTexture(State, L, &T, *First.At, 0);
      return;
    }
    T.History->Last = {Q.When, L.Stack, L.Code->Name};
    judgeSharing(State, Q, T);
    // A site under a condition may be meant for another kind of texture.
    std::vector<Use> Uses;
    for (const Suspect &S : P.Suspects)
      if (S.Used == First.Used && S.IsSure && !S.At->From.Unknown &&
          !S.At->Block)
        Uses.push_back({S.At, {}});
    judgeUses(State, L, T, viewOf(T), Uses);
    if (!T.Bound.isArray())
      judgeBinding(State, Q, T, *First.At, [&](uint32_t, const Memory &M) {
        return &M != T.Storage.get() || (changed(First) && isEvidence(First));
      });
  }

  void reportChange(const Suspect &S) {
    std::vector<Note> Notes = historyOf(*S.Used);
    Notes.push_back({"the bytes under the texture changed during the launch; "
                     "which ones it fetches is unknown, since " +
                     *L.WhyOriginal});
    State.Out.report(atLaunch(
        Rule::WriteRead, L,
        concat("writes memory that it may also fetch through ", S.Used->title(),
               ", so the fetch may return stale data"),
        std::move(Notes), writeElsewhere(*S.Used->Storage)));
  }

  Tracker &State;
  const QueuedLaunch &Q;
  const Launch &L;
  const Plan &P;
};

} // namespace

void judgeComparison(Tracker &State, const QueuedLaunch &Q) {
  Judge(State, Q).run();
}

} // namespace ttidy::sanitizer
