#include "runtime-check/model/Verdict.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>

namespace ttidy::sanitizer {
namespace {

/// All that one launch wrote to, or fetched from, one allocation.
struct Traffic {
  MemoryPtr Where;
  const Site *First = nullptr;
  std::optional<Extent> Bytes;
  std::vector<Extent> Segments;

  bool mayMeet(const Extent &E) const {
    return std::ranges::any_of(Segments,
                               [&](const Extent &S) { return S.meets(E); });
  }
};

class Judge {
public:
  Judge(Tracker &State, const Launch &L, const Plan &P)
      : State(State), L(L), K(*L.Code), P(P) {}

  void run(const Outcome &Result) {
    std::vector<Usage> Usages = Result.Usages;
    std::ranges::sort(Usages, {}, &Usage::Key);
    for (const Usage &U : Usages)
      sort(U);
    for (const auto &[Index, Uses] : UsesByView)
      judgeTexture(*P.Textures[Index], P.Views[Index], Uses);
    for (size_t I = 0; I < Result.Regions.size(); ++I)
      judgeRegion(Result.Regions[I], P.RegionMemory[I]);
    for (const auto &[Id, T] : Fetches)
      State.noteAccess(*T.Where, {P.When, false, T.Bytes, L.Stack, L.Code});
    for (const auto &[Id, T] : Writes)
      judgeWrite(T);
    admitGaps(Result);
  }

private:
  static void add(std::map<uint64_t, Traffic> &To, const MemoryPtr &M,
                  const Site &At, const Usage &U, Extent Bounds) {
    Traffic &T = To.try_emplace(M->Id, Traffic{M, &At}).first->second;
    T.Segments.push_back(Bounds);
    if (!U.High)
      return;
    const Extent Old = T.Bytes.value_or(Extent{~U.NotLow, U.High, 0});
    T.Bytes = {std::min(Old.Low, ~U.NotLow), std::max(Old.High, U.High),
               Old.Bytes + U.Bytes};
  }

  void sort(const Usage &U) {
    const Site &At = K.Sites.at(U.site());
    const uint32_t Target = U.target();
    if (!At.usesHandle()) {
      const Segment &S = P.Segments.at(Target);
      if (At.writes())
        add(Writes, P.SegmentMemory[Target], At, U, {S.Begin, S.End});
    } else if (Target & UnknownHandle) {
      judgeUnknownHandle(At, Target & ~UnknownHandle);
    } else if (const Texture &T = *P.Textures.at(Target);
               P.Views[Target].Doomed) {
      reportDeadTexture(State, L, &T, At, 0);
    } else {
      UsesByView[Target].push_back({&At, U});
      if (T.Bound.Kind != Layout::Mipmapped)
        add(At.writes() ? Writes : Fetches, T.Storage, At, U,
            {0, T.Storage->Bytes});
    }
  }

  void judgeUnknownHandle(const Site &At, uint32_t Handle) {
    TexturePtr T;
    if (!(Handle & UnknownReference)) {
      T = State.object(L.Context, Handle);
    } else if (const size_t Index = Handle & ~UnknownReference;
               Index < K.References.size()) {
      if (const auto Known = L.Symbols->find(K.References[Index]);
          Known != L.Symbols->end())
        T = State.findReference(Known->second);
    }
    if (T && T->isLive())
      State.gap(
          concat("'", K.Name, "' uses a handle that could not be followed"));
    else
      reportDeadTexture(State, L, T.get(), At, Handle);
  }

  void judgeTexture(Texture &T, const View &V, const std::vector<Use> &Uses) {
    T.LastUse = {P.When, false, std::nullopt, L.Stack, L.Code};
    // The launch was not refused, so the read mode was the driver's default.
    T.Sampling.ChoseReadMode = false;
    T.SampledAt = 0;
    judgeUses(State, L, T, V, Uses);
    const auto Fetch = std::ranges::find_if(
        Uses, [](const Use &U) { return !U.At->writes(); });
    if (Fetch == Uses.end())
      return;
    if (T.Bound.isArray())
      judgeCopy(T, *Fetch->At);
    else
      judgeBinding(T, *Fetch->At);
  }

  /// Looks for two buffers that traded places while the binding stayed.
  void judgeBinding(Texture &T, const Site &Fetch) {
    std::set<uint32_t> StoredWords;
    for (const Site &S : K.Sites)
      if (S.Code.Op == Operation::Store)
        StoredWords.insert(S.From.Words.begin(), S.From.Words.end());
    bool PassesBound = false;
    const Texture::Output *Swapped = nullptr;
    const Texture::Output *Ignored = nullptr;
    std::map<uint32_t, MemoryPtr> Written;
    for (uint32_t Word = 0; Word < L.Arguments.size(); Word += 8) {
      const MemoryPtr M = State.memoryAt(L.word(Word));
      const bool Writing =
          M && StoredWords.contains(Word) && Writes.contains(M->Id);
      if (M == T.Storage) {
        PassesBound = true;
        if (const auto Before = T.Outputs.find({&K, Word});
            Writing && L.word(Word) == T.Bound.Address &&
            Before != T.Outputs.end())
          Swapped = &Before->second;
      } else if (M && M->Bytes == T.Storage->Bytes) {
        if (Writing)
          Written[Word] = M;
        for (const auto &[Slot, Earlier] : T.Outputs)
          if (!K.UsedWords.contains(Word) && Earlier.Buffer.lock() == M)
            Ignored = &Earlier;
      }
    }
    if (const Texture::Output *Earlier = Swapped       ? Swapped
                                         : PassesBound ? nullptr
                                                       : Ignored) {
      std::vector<Note> Notes = historyOf(T);
      Notes.push_back(
          {"this earlier launch fetched it and wrote the other buffer",
           Earlier->Launched});
      Notes.push_back(siteNote("fetched here", Fetch));
      State.report(atLaunch(
          Rule::StaleBinding, L,
          concat(
              "still fetches the old buffer through ", T.title(),
              Swapped
                  ? ", though that buffer is now its output"
                  : ", though it is passed the new one, which it never reads"),
          std::move(Notes),
          T.IsReference ? "bind the texture again after the pointers change"
                        : "keep one object for each buffer, and swap the "
                          "objects with the pointers"));
    }
    for (const auto &[Word, M] : Written)
      T.Outputs[{&K, Word}] = {M, L.Stack};
  }

  void judgeCopy(const Texture &T, const Site &Fetch) {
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
    // The same launch again and again can only compute the same. Once is a
    // warm-up, and on a kernel's output it is the timed stage of a pipeline.
    const bool Repeats =
        Writes.contains(Copy->Source->Id) && Copy->Producer == L.Arguments;
    if (Repeats && Copy->Pending && !Copy->OfKernelOutput) {
      Copy->Pending.reset();
      State.report(std::move(F));
    } else if (!Copy->Pending) {
      Copy->Pending = std::move(F);
    }
  }

  void judgeWrite(const Traffic &Write) {
    Memory &M = *Write.Where;
    State.noteAccess(M, {P.When, true, Write.Bytes, L.Stack, L.Code});
    for (Memory *Array : State.copiesOf(M))
      if (Write.mayMeet(Array->Copy->Bytes)) {
        Array->Copy->Outdated = L.Stack;
        Array->Copy->Producer = L.Arguments;
      }
    if (!State.wants(Rule::WriteBound))
      return;
    const auto Check = [&](const Texture &T) {
      if (!T.isLive() || T.IsSurface || T.Storage != Write.Where ||
          !(M.Array ||
            Write.mayMeet({T.Bound.Address, T.Bound.Address + T.Bound.span()})))
        return;
      std::vector<Note> Notes = historyOf(T);
      Notes.push_back(siteNote("written here", *Write.First));
      State.report(atLaunch(
          Rule::WriteBound, L,
          concat("writes memory while ", T.title(), " is bound to it"),
          std::move(Notes),
          "unbind or destroy the texture first, or write another buffer"));
    };
    for (const auto &[Key, T] : State.Objects)
      Check(*T);
    for (const auto &[Handle, T] : State.References)
      Check(*T);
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

  Note actorNote(Actor Who, const std::string &Deed) const {
    const std::string Text = concat(threadName(Who), " ", Deed);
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
      State.report(atLaunch(
          Broken, L,
          concat("writes memory that it also fetches through ", Through,
                 ", so the fetch may return stale data", Count),
          std::move(Notes),
          "write to a second buffer, or split the work into two launches"));
    else if (Broken == Rule::InPlace)
      State.report(atLaunch(
          Broken, L,
          concat("updates in place the memory that it fetches through ",
                 Through,
                 "; this works only while each thread fetches just its own "
                 "elements, before writing them",
                 Count),
          std::move(Notes),
          "read with plain loads, or write to a second buffer"));
    else
      State.report(atLaunch(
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
    if (Of(Hazard::ReadOnlyLoad).Count)
      reportIncident(Rule::ReadOnlyLoad, Of(Hazard::ReadOnlyLoad), M);
  }

  void admitGaps(const Outcome &Result) {
    if (Result.Overflowed)
      State.gap(
          concat("'", K.Name,
                 "' used more textures and buffers than could be recorded"));
    if (!K.UnseenWrite.empty() && !Fetches.empty())
      State.gap(concat("'", K.Name, "' writes with ", K.UnseenWrite,
                       ", which is not checked"));
    for (const auto &[Index, Uses] : UsesByView) {
      const Memory &Read = *P.Textures[Index]->Storage;
      for (const auto &[Id, Write] : Writes)
        if (Write.Where->Mipmap == Read.Id ||
            (Id == Read.Id && Fetches.contains(Id) && Read.Array &&
             Read.Array->Cubemap))
          State.gap(concat("'", K.Name,
                           "' writes a mipmapped array or cubemap that it "
                           "fetches; whether the texels meet is not checked"));
    }
  }

  Tracker &State;
  const Launch &L;
  const Kernel &K;
  const Plan &P;
  std::map<uint32_t, std::vector<Use>> UsesByView;
  std::map<uint64_t, Traffic> Fetches, Writes; ///< By Memory::Id.
};

} // namespace

void judgeLaunch(Tracker &State, const Launch &L, const Plan &P,
                 const Outcome &Result) {
  if (P.Instrumented) {
    Judge(State, L, P).run(Result);
    return;
  }
  for (const MemoryPtr &M : P.Targets)
    State.noteAccess(*M, {P.When, true, std::nullopt, 0, L.Code});
}

} // namespace ttidy::sanitizer
