// The verdict on a launch that ran as a checked copy.
#include "runtime-check/model/Gauges.h"
#include "runtime-check/model/LaunchRules.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>

namespace ttidy::sanitizer {
namespace {

constexpr size_t MostSignatures = 4096;

/// All that one launch wrote to, or fetched from, one allocation.
struct Traffic {
  MemoryPtr Where;
  const Site *First = nullptr;
  std::optional<Extent> Bytes;
  std::vector<Extent> Segments;

  void include(const Extent &Used) {
    if (Used.Low < Used.High)
      (Bytes ? *Bytes : Bytes.emplace()).include(Used);
  }
  bool mayMeet(const Extent &E) const {
    return std::ranges::any_of(Segments,
                               [&](const Extent &S) { return S.meets(E); });
  }
};

class Judge {
public:
  Judge(Tracker &State, const QueuedLaunch &Q)
      : State(State), Q(Q), L(Q.L), K(*L.Code), P(Q.P) {}

  void run() {
    const Outcome &Result = Q.Result;
    std::vector<Usage> Usages = Result.Usages;
    std::ranges::sort(Usages, {}, &Usage::Key);
    for (const Usage &U : Usages)
      sort(U);
    for (size_t I = 0; I < Result.Gauges.size(); ++I)
      readGauge(Result.Gauges[I], K.Sites[K.Gauges[I]]);
    for (const auto &[Index, Uses] : UsesByView)
      if (!P.Textures[Index]->IsLevel)
        judgeTexture(*P.Textures[Index], P.Views[Index], Uses);
    for (const auto &[Index, Copy] : P.ShortCopies)
      judgeShortCopy(Index, Copy);
    for (size_t I = 0; I < Result.Regions.size(); ++I)
      judgeRegion(Result.Regions[I], P.RegionMemory[I]);
    for (const auto &[M, A] : P.Accesses) {
      const auto &Done = A->Does == AccessKind::Write ? Writes : Fetches;
      if (const auto T = Done.find(M->Id); T != Done.end())
        record(T->second, *A);
    }
    for (const auto &[Id, T] : Writes)
      judgeWrite(T);
    admitGaps();
    learnDistance();
    learn();
  }

private:
  static void add(std::map<uint64_t, Traffic> &To, const MemoryPtr &M,
                  const Site &At, const Usage &U, Extent Bounds) {
    Traffic &T = To.try_emplace(M->Id, Traffic{M, &At}).first->second;
    T.Segments.push_back(Bounds);
    if (U.High)
      T.include({~U.NotLow, U.High, U.Bytes});
  }

  void readGauge(const Gauge &G, const Site &At) {
    const Plan::Channel &C = P.Channels[At.Channel];
    if (!G.Count || !C.Target || Q.Result.Strayed)
      return;
    if (At.usesHandle()) {
      const Texture &T = *P.Textures[*C.Target];
      if (!T.isWholeMipmap())
        (At.writes() ? Writes : Fetches)
            .at(T.Storage->Id)
            .include(bytesInBox(G, P.Views[*C.Target], At.Code));
      return;
    }
    const MemoryPtr &M = P.SegmentMemory[*C.Target];
    const Extent Bytes = bytesInRange(G, C.Told.Words[0], At.Code.Bytes);
    Writes.at(M->Id).include(Bytes);
    for (const uint64_t End : {Bytes.Low, Bytes.High - 1})
      if (const MemoryPtr Other = State.Memories.memoryAt(End);
          !M->whole().holds({End, End + 1}) && Other && Other->EverBound.High)
        Strayed = true;
  }

  void record(const Traffic &T, Access &A) const {
    A.Happened = true;
    if (A.Does == AccessKind::Write) {
      A.Bounds = {};
      for (const Extent &Each : T.Segments)
        A.Bounds.include(Each);
    }
    if (A.IsMeasured && !Strayed)
      A.Bytes = T.Bytes.value_or(Extent());
  }

  void sortAddresses(const Site &At, const Usage &U) {
    const Segment &S = P.Segments.at(U.target());
    if (At.writes())
      add(Writes, P.SegmentMemory[U.target()], At, U, {S.Begin, S.End});
    else
      Loaded.insert(P.SegmentMemory[U.target()]->Id);
    if (U.High && S.Region == NoRegion)
      Ranges[U.target()][At.writes()].include({~U.NotLow, U.High});
    WentAsExpected &=
        !P.Expected.empty() && P.Expected[U.site()].holds({S.Begin, S.End});
  }

  void sort(const Usage &U) {
    const Site &At = K.Sites.at(U.site());
    const uint32_t Target = U.target();
    if (!At.usesHandle()) {
      sortAddresses(At, U);
    } else if (Target & UnknownHandle) {
      judgeUnknownHandle(At, Target & ~UnknownHandle);
    } else if (const Texture &T = *P.Textures.at(Target);
               P.Views[Target].Doomed) {
      reportDeadTexture(State, L, &T, At, 0);
    } else {
      UsesByView[Target].push_back({&At, U});
      if (!T.isWholeMipmap())
        add(At.writes() ? Writes : Fetches, T.Storage, At, U,
            {0, T.Storage->Bytes});
    }
  }

  void judgeUnknownHandle(const Site &At, uint32_t Handle) {
    const auto Known = P.Unusable.find(
        Handle & UnknownReference ? ReferenceKey + (Handle & ~UnknownReference)
                                  : Handle);
    const Texture *T =
        Known == P.Unusable.end() ? nullptr : Known->second.get();
    // A handle that is computed from the arguments isn't in the plan at all.
    const bool WasPassed =
        At.From.Unknown || Handle & UnknownReference ||
        std::ranges::any_of(At.From.Words, [&](uint32_t Word) {
          return L.word(Word) % UnknownReference == Handle;
        });
    if (T && T->isLive() && T->BoundBy.Device != L.By.Device)
      reportForeignTexture(State, L, *T, At);
    else if (T ? T->isLive() : !WasPassed)
      State.Out.admit(*Q.Counted,
                      "it uses a handle that could not be followed");
    else
      reportDeadTexture(State, L, T, At, Handle);
  }

  void judgeTexture(const Texture &T, const View &V,
                    const std::vector<Use> &Uses) {
    T.History->Last = {Q.When, L.Stack, K.Name};
    judgeSharing(State, Q, T);
    judgeUses(State, L, T, V, Uses);
    const auto Fetch = std::ranges::find_if(
        Uses, [](const Use &U) { return !U.At->writes(); });
    if (Fetch == Uses.end())
      return;
    if (T.Bound.isArray()) {
      judgeSnapshot(T, *Fetch->At);
      return;
    }
    judgeBinding(State, Q, T, *Fetch->At, [&](uint32_t Word, const Memory &M) {
      return Writes.contains(M.Id) &&
             std::ranges::any_of(K.Sites, [&](const Site &S) {
               return S.Code.Op == Operation::Store &&
                      S.From.Words.contains(Word);
             });
    });
  }

  /// Filling a part is no fault, until what lies past it is fetched.
  void judgeShortCopy(uint32_t Index, const ShortCopy &Copy) {
    const auto Uses = UsesByView.find(Index);
    if (Uses == UsesByView.end())
      return;
    const Memory &Array = *P.Textures[Index]->Storage;
    const auto Past = std::ranges::find_if(Uses->second, [&](const Use &U) {
      return U.Seen.High > Copy.Bytes.High;
    });
    if (Past != Uses->second.end())
      State.Out.report(
          {Rule::Extent,
           K.Name,
           {concat("a copy fills ", Copy.Bytes.Bytes,
                   " bytes of an array of as many texels, and kernel '", K.Name,
                   "' fetches the rest"),
            Copy.Copied},
           {allocationNote(Array),
            {"launched here", L.Stack},
            siteNote("fetched here", *Past->At)},
           "give the copy's width in bytes"});
  }

  void judgeSnapshot(const Texture &T, const Site &Fetch) {
    std::optional<Snapshot> &Copy = T.Storage->Copy;
    if (!Copy || !Copy->Outdated)
      return;
    Finding F = atLaunch(
        Rule::StaleCopy, L,
        concat(
            "fetches, through ", T.title(),
            ", an old copy of a buffer that was since rewritten and not read"),
        {{"the buffer is copied into the array here", Copy->Copied},
         {"this launch then rewrites the buffer", *Copy->Outdated},
         siteNote("fetched here", Fetch)},
        "copy the buffer into the array again before this launch");
    const bool ReusesAsOutput = Writes.contains(Copy->Source->Id);
    // A clock may have been started at any wait or event.
    if (ReusesAsOutput && Q.TimingPoints != Copy->TimingPoints &&
        Copy->Producer == producer())
      return;
    // The same launch again and again can only compute the same. Once is a
    // warm-up, and on a kernel's output it is the timed stage of a pipeline.
    if (ReusesAsOutput && repeatsProducer(*Copy) && Copy->Repeats &&
        !Copy->OfKernelOutput) {
      Copy->Pending.reset();
      State.Out.report(std::move(F));
    } else if (!Copy->Pending) {
      Copy->Pending = std::move(F);
    }
  }

  std::string producer() const { return K.Symbol + L.Arguments; }

  bool repeatsProducer(const Snapshot &Copy) const {
    return Copy.Outdated && Copy.ProducerTick + 1 == Q.When.Tick &&
           Copy.Producer == producer();
  }

  /// A launch that fetches the array and has a result elsewhere uses the
  /// array's source as scratch.
  bool reusesSource(const Memory &Array) const {
    return Fetches.contains(Array.Id) &&
           std::ranges::any_of(Writes, [&](const auto &Other) {
             const Memory &M = *Other.second.Where;
             return 2 * M.Bytes >= Array.Bytes &&
                    State.Copies.copiesOf(M).empty();
           });
  }

  void judgeWrite(const Traffic &Write) {
    Memory &M = *Write.Where;
    for (Memory *Array : State.Copies.copiesOf(M))
      if (Write.mayMeet(Array->Copy->Bytes) && !reusesSource(*Array)) {
        Snapshot &Copy = *Array->Copy;
        Copy.Repeats = repeatsProducer(Copy) ? Copy.Repeats + 1 : 0;
        Copy.Outdated = L.Stack;
        Copy.Producer = producer();
        Copy.ProducerTick = Q.When.Tick;
      }
    for (const TexturePtr &Bound : P.OnTargets) {
      const Texture &T = *Bound;
      if (T.Storage != Write.Where || !Write.mayMeet(T.bytes()))
        continue;
      std::vector<Note> Notes = historyOf(T);
      Notes.push_back(siteNote("written here", *Write.First));
      State.Out.report(
          atLaunch(Rule::WriteBound, L,
                   concat("writes memory while ", T.title(), " is bound to it"),
                   std::move(Notes),
                   concat(T.IsReference ? "unbind" : "destroy",
                          " the texture first, or write another ", M.noun())));
    }
  }

  std::string threadName(Actor Who) const {
    if (Who == NoActor)
      return "a thread";
    uint64_t Number = Who / K.Sites.size();
    const auto Index = [&](const std::array<uint32_t, 3> &Size) {
      std::string Text;
      for (const uint32_t Along : Size) {
        Text += concat(Text.empty() ? "(" : ",", Number % Along);
        Number /= Along;
      }
      return Text + ")";
    };
    const std::string Thread = Index(L.Block);
    return concat("thread ", Thread, " of block ", Index(L.Grid));
  }

  Note actorNote(Actor Who, const std::string &Action) const {
    const std::string Text = concat(threadName(Who), " ", Action);
    return Who == NoActor ? Note{Text}
                          : siteNote(Text, K.Sites[Who % K.Sites.size()]);
  }

  static std::string elementName(const View &V, uint64_t Address) {
    const uint64_t Offset = Address - V.Base;
    if (V.Linear)
      return concat("element ", Offset / V.TexelBytes);
    const uint64_t Row = Offset / V.Pitch;
    return concat("texel (", Offset % V.Pitch / V.TexelBytes, ",",
                  Row % V.Size[1],
                  V.Size[2] > 1 ? concat(",", Row / V.Size[1]) : "", ")");
  }

  /// The view through which the incident's element was read, if any.
  std::optional<uint32_t> viewOf(const Incident &I, const MemoryPtr &M) const {
    for (const auto &[Index, Uses] : UsesByView) {
      const Texture &T = *P.Textures[Index];
      const uint64_t Base = P.Views[Index].Base;
      const bool Covers =
          T.Storage == M &&
          (M->Array ||
           (I.Address >= Base && I.Address < T.Bound.Address + T.Bound.span()));
      if (Covers && std::ranges::any_of(Uses, [&](const Use &U) {
            return I.Reader == NoActor ||
                   U.Seen.site() == I.Reader % K.Sites.size();
          }))
        return Index;
    }
    return std::nullopt;
  }

  void reportIncident(Rule Broken, const Incident &I, const MemoryPtr &M) {
    HasIncident = true;
    const std::optional<uint32_t> Index = viewOf(I, M);
    std::vector<Note> Notes = Index ? historyOf(*P.Textures[*Index])
                                    : std::vector{allocationNote(*M)};
    const std::string Element = Index ? elementName(P.Views[*Index], I.Address)
                                      : concat("byte ", I.Address - M->Base);
    const std::string Through =
        Index ? P.Textures[*Index]->title() : "a texture";
    const std::string Count = concat(" (", counted(I.Count, "element"), ")");
    const Note Write = actorNote(I.Writer, "writes " + Element);
    const Note Read =
        actorNote(I.Reader, (Index ? "fetches " : "loads ") + Element);
    Notes.insert(Notes.end(), {Broken == Rule::InPlace ? Read : Write,
                               Broken == Rule::InPlace ? Write : Read});
    if (Broken == Rule::WriteRead)
      State.Out.report(atLaunch(
          Broken, L,
          concat("writes memory that it also fetches through ", Through,
                 ", so the fetch may return stale data", Count),
          std::move(Notes), writeElsewhere(*M)));
    else if (Broken == Rule::InPlace)
      State.Out.report(atLaunch(
          Broken, L,
          concat("updates in place the memory that it fetches through ",
                 Through,
                 "; this works only while each thread fetches just its own "
                 "elements, before writing them",
                 Count),
          std::move(Notes),
          M->Array ? "read through the surface, or write to a second array"
                   : "read with plain loads, or write to a second buffer"));
    else
      State.Out.report(atLaunch(
          Broken, L,
          "writes memory that it also loads through the read-only cache" +
              Count,
          std::move(Notes),
          "write to a second buffer, or drop __ldg and __restrict__ for this "
          "one"));
  }

  void judgeRegion(const Region &R, const MemoryPtr &M) {
    const auto Of = [&](Hazard H) -> const Incident & {
      return R.Incidents[static_cast<unsigned>(H)];
    };
    if (Of(Hazard::WriteRead).Count)
      reportIncident(Rule::WriteRead, Of(Hazard::WriteRead), M);
    else if (Of(Hazard::InPlace).Count)
      reportIncident(Rule::InPlace, Of(Hazard::InPlace), M);
    if (const Incident &I = Of(Hazard::ReadOnlyLoad);
        I.Count && !(isInLibrary(I.Reader) && isInLibrary(I.Writer)))
      reportIncident(Rule::ReadOnlyLoad, I, M);
  }

  bool isInLibrary(Actor Who) const {
    return Who != NoActor && K.Sites[Who % K.Sites.size()].IsInLibrary;
  }

  /// Why the hooks can't tell which texels of T this site fetches, if so.
  const char *blindSpotOf(const Texture &T, const View &V,
                          const Site &At) const {
    const bool IsWritten = V.Region != NoRegion &&
                           std::ranges::any_of(Writes, [&](const auto &Write) {
                             return Write.second.Where == T.Storage &&
                                    Write.second.mayMeet(T.bytes());
                           });
    const bool HasWrittenLevel =
        std::ranges::any_of(Writes, [&](const auto &Write) {
          return Write.second.Where->Mipmap == T.Storage->Id;
        });
    if (At.writes() || (!IsWritten && !HasWrittenLevel))
      return nullptr;
    if (At.Code.Shape >= Geometry::Cube)
      return "it writes a cubemap that it fetches";
    if (At.IsShifted || T.Bound.Compressed)
      return "it writes a texture that it fetches with an offset or as "
             "compressed blocks";
    if (HasWrittenLevel && (At.Code.HasGradient || !T.Sampling.HasPlainLevels))
      return "it writes a mipmapped array that it fetches at an unknown level";
    return nullptr;
  }

  void admitGaps() {
    if (Q.Result.Overflowed)
      State.Out.admit(
          *Q.Counted,
          "it used more textures and buffers than could be recorded");
    if (Strayed) {
      State.historyOf(L.Code).Strays = true;
      State.Out.admit(*Q.Counted,
                      "it went outside the ranges that its arguments "
                      "suggest; later launches get a shadow");
    }
    for (const auto &[Index, Uses] : UsesByView)
      for (const Use &U : Uses)
        if (const char *Why =
                blindSpotOf(*P.Textures[Index], P.Views[Index], *U.At))
          State.Out.admit(*Q.Counted, Why);
    for (const auto &[Index, Kinds] : Ranges) {
      if (!Kinds[0].meets(Kinds[1]) || HasIncident ||
          !State.Out.wants(Rule::ReadOnlyLoad))
        continue;
      Extent &Met =
          State.historyOf(L.Code).Meetings[P.SegmentMemory[Index]->Id];
      Met.include({std::max(Kinds[0].Low, Kinds[1].Low),
                   std::min(Kinds[0].High, Kinds[1].High)});
      for (size_t I = 0; I < P.Regions.size(); ++I)
        if (P.RegionMemory[I] == P.SegmentMemory[Index])
          Met.include({P.Regions[I].Begin, P.Regions[I].End});
      State.Out.admit(*Q.Counted,
                      "its stores and read-only loads meet outside the "
                      "shadow; later launches get a larger one");
    }
  }

  void learn() {
    if (P.How != Method::FullCopy || P.Signature.empty())
      return;
    KernelHistory &Past = State.historyOf(L.Code);
    const bool IsClean =
        !HasIncident && Q.Counted->Counted != Coverage::Unchecked;
    if (IsClean && Past.Clean.size() == MostSignatures)
      Past.Clean.clear();
    if (!IsClean || Past.Clean.emplace(P.Signature, WentAsExpected).second)
      if (!P.Expected.empty())
        ++(IsClean && WentAsExpected ? Past.AsExpected : Past.NotAsExpected);
  }

  /// Whether the texels written and those fetched lie in other rows or slices.
  bool liesApart(const Texture &T, const View &V) const {
    const auto Write = Writes.find(T.Storage->Id);
    if (Write == Writes.end() || !Write->second.mayMeet(T.bytes()))
      return true;
    const std::optional<Extent> &Written = Write->second.Bytes;
    const std::optional<Extent> &Read = Fetches.at(T.Storage->Id).Bytes;
    if (!Written || !Read)
      return false;
    if (V.Linear)
      return !Read->meets(*Written);
    // With these, a box may be much larger than what is fetched.
    if (V.Normalized || std::ranges::count(V.Modes, AddressMode::Border))
      return false;
    const uint64_t Unit = V.Size[2] > 1 ? V.Pitch * V.Size[1] : V.Pitch;
    const auto Start = [&](uint64_t At) { return At - (At - V.Base) % Unit; };
    return !Written->meets({Start(Read->Low), Start(Read->High - 1) + Unit});
  }

  bool keptApart() const {
    for (const auto &[Index, Uses] : UsesByView)
      if (const Texture &T = *P.Textures[Index];
          !T.isWholeMipmap() && Fetches.contains(T.Storage->Id) &&
          !liesApart(T, P.Views[Index]))
        return false;
    return std::ranges::none_of(
        Loaded, [&](uint64_t Id) { return Writes.contains(Id); });
  }

  void learnDistance() {
    using enum KernelHistory::Distance;
    // A small shadow costs little, and tells more.
    constexpr uint64_t ManyCells = 1 << 22;
    uint64_t Cells = 0;
    for (const Region &R : P.Regions)
      Cells += cellCount(R);
    if (P.Identity.empty() || (Cells < ManyCells && !P.IsTakenToBeApart))
      return;
    const bool IsApart = !HasIncident && keptApart();
    if (P.IsTakenToBeApart && !IsApart)
      State.Out.admit(*Q.Counted, "its writes came near its reads, unlike "
                                  "before; later launches get a shadow");
    auto &Distances = State.historyOf(L.Code).Distances;
    if (Distances.size() == MostSignatures)
      Distances.clear();
    KernelHistory::Distance &Known = Distances[P.Identity];
    if (Known != Together && Q.Result.Shortfall.empty())
      Known = IsApart                             ? Apart
              : P.MeasuresDistance || HasIncident ? Together
                                                  : Unmeasured;
  }

  Tracker &State;
  const QueuedLaunch &Q;
  const Launch &L;
  const Kernel &K;
  const Plan &P;
  std::map<uint32_t, std::vector<Use>> UsesByView;
  std::map<uint64_t, Traffic> Fetches, Writes; ///< By Memory::Id.
  /// Of the read-only loads and of the stores, by segment without a shadow.
  std::map<uint32_t, std::array<Extent, 2>> Ranges;
  std::set<uint64_t> Loaded; ///< Through the read-only cache.
  bool HasIncident = false, WentAsExpected = true;
  bool Strayed = Q.Result.Strayed;
};

} // namespace

void judgeCopy(Tracker &State, const QueuedLaunch &Q) { Judge(State, Q).run(); }

} // namespace ttidy::sanitizer
