#include "tests/property/Simulation.h"
#include <algorithm>
#include <deque>
#include <tuple>

namespace ttidy::test {
namespace {

struct Buffer {
  unsigned AllocatedBy = 0;
  bool IsFreed = false;
  unsigned WrittenAt = 0; ///< 0 for never.
  Elements Written;
  /// The one fill that wrote it; null if a kernel or another fill did too.
  const Step *OnlyFill = nullptr;
  /// For each texture, the last variable through which it was bound to this.
  std::array<std::optional<unsigned>, TextureCount> BoundThrough{};
};

struct Variable {
  Buffer *Names = nullptr;
  unsigned ChangedBy = 0;
};

struct Binding {
  const Step *MadeBy = nullptr;
  unsigned MadeAt = 0;
  Buffer *Memory = nullptr;
  bool IsDestroyed = false;
};

enum class Certainty { No, Judgement, KnownMiss, Yes };

struct Fault {
  const Step *Launch = nullptr;
  std::string_view Rule;
  Certainty Is = Certainty::Yes;
  unsigned At = 0;
  unsigned Texture = 0;
  /// The step to blame besides the texture's own: an allocation or a swap.
  unsigned Origin = 0;
};

/// A fault apart from its time: step, rule, certainty, texture and origin.
using FaultKey =
    std::tuple<unsigned, std::string_view, Certainty, unsigned, unsigned>;

/// One run, with one value of the mode.
class Run {
public:
  Run(const Program &P, Footprints &Known, bool Mode)
      : P(P), Known(Known), Mode(Mode) {}

  bool perform(const std::vector<Step> &Steps) {
    return std::ranges::all_of(Steps,
                               [&](const Step &S) { return perform(S); });
  }

  std::vector<Fault> Faults;
  std::set<unsigned> Undecidable;

private:
  bool perform(const Step &S);
  bool holds(const Step &S) const;
  bool write(const Step &S, const Elements &Stored);
  const Footprint &footprint(const Step &Launch);
  bool launch(const Step &S);
  void fetch(const Step &Launch, unsigned Texture, const Footprint &Touched);
  Certainty isStale(const Step &Launch, unsigned Texture) const;

  const Program &P;
  Footprints &Known;
  bool Mode;
  bool Flag = false;
  unsigned Iteration = 0;
  unsigned Now = 0;
  std::set<std::vector<FaultKey>> Seen;
  std::deque<Buffer> Buffers;
  std::array<Variable, PointerCount> Pointers;
  std::array<std::optional<Binding>, TextureCount> Textures;
};

} // namespace

static bool isLive(const Buffer *B) { return B && !B->IsFreed; }

bool Run::holds(const Step &S) const {
  if (S.Test == Condition::OddIteration)
    return Iteration % 2 == 1;
  if (S.Test == Condition::OneIteration)
    return Iteration == S.Iterations;
  return S.Test == Condition::Flag ? Flag : Mode;
}

/// The rule asks whether the program plainly means the variable's new buffer.
Certainty Run::isStale(const Step &Launch, unsigned Texture) const {
  const Binding &Bound = *Textures[Texture];
  unsigned Pointer = Bound.MadeBy->Pointer;
  const Buffer *New = Pointers[Pointer].Names;
  if (!New || New == Bound.Memory)
    return Certainty::No;
  bool IsInput = Launch.Other == Pointer;
  bool IsOutput = Launch.Pointer == Pointer;
  if (!IsInput && !IsOutput && New->WrittenAt < Bound.MadeAt)
    return Certainty::No;

  if (!Bound.Memory)
    return Certainty::Judgement;
  // With a texture of its own, the new buffer may be the second use of a
  // temporary, or half of a pair that a flag chooses from.
  if (const std::optional<Binding> &Second = Textures[1 - Texture];
      Second && !Second->IsDestroyed && Second->Memory == New) {
    bool IsTemporary = Second->MadeBy->Pointer == Pointer &&
                       std::ranges::none_of(Pointers, [&](const Variable &V) {
                         return V.Names == Bound.Memory;
                       });
    return IsTemporary && !IsInput && !IsOutput ? Certainty::No
                                                : Certainty::Judgement;
  }
  // The second use of a temporary may be over by now.
  if (New->BoundThrough[1 - Texture] == Pointer)
    return Certainty::Judgement;
  // It is not plainly the input if it is gone, if this launch overwrites it, or
  // if the old buffer's data is the later.
  bool IsOlder = Bound.Memory->WrittenAt > New->WrittenAt;
  return New->IsFreed || IsOutput || (IsOlder && !IsInput)
             ? Certainty::Judgement
             : Certainty::Yes;
}

void Run::fetch(const Step &Launch, unsigned Texture,
                const Footprint &Touched) {
  const std::optional<Binding> &Bound = Textures[Texture];
  // A destroyed object often still reads its memory, so its other faults may be
  // reported too.
  bool IsDestroyed = Bound && Bound->IsDestroyed;
  if (IsDestroyed)
    Faults.push_back(
        {&Launch, "texture-lifetime", Certainty::Yes, Now, Texture});
  auto Add = [&](const char *Rule, unsigned Origin,
                 Certainty Is = Certainty::Yes) {
    Faults.push_back({&Launch, Rule, IsDestroyed ? Certainty::Judgement : Is,
                      Now, Texture, Origin});
  };
  const Buffer *Memory = Bound ? Bound->Memory : nullptr;
  unsigned Allocation = Memory ? Memory->AllocatedBy : 0;
  if (Certainty Stale = Bound ? isStale(Launch, Texture) : Certainty::No;
      Stale != Certainty::No)
    Add("texture-stale-binding", Pointers[Bound->MadeBy->Pointer].ChangedBy,
        Stale);
  if (!isLive(Memory)) {
    Add("texture-lifetime", Allocation);
    return;
  }
  if (Memory == Pointers[Launch.Pointer].Names) {
    if (Overlap Met = Touched.Meets[Texture]; Met != Overlap::None)
      Add(Met == Overlap::InPlace ? "texture-in-place" : "texture-write-read",
          Allocation);
    if (Launch.ShiftFrom == ShiftSource::OpaqueCall ||
        P.Kernels[Launch.Runs].hasOpaqueCall())
      Undecidable.insert(Launch.site());
  }
  // known-miss: memory that a kernel, or several copies, fill in part.
  if (const Elements &Fetched = Touched.Fetched[Texture];
      (Fetched & Memory->Written) != Fetched)
    Add("texture-unfilled", Allocation,
        !Memory->WrittenAt || Memory->OnlyFill ? Certainty::Yes
                                               : Certainty::KnownMiss);
}

bool Run::write(const Step &S, const Elements &Stored) {
  Buffer *Target = Pointers[S.Pointer].Names;
  if (!isLive(Target))
    return false;
  if (Stored.none())
    return true;
  bool IsOnlyFill =
      S.Does == Action::Fill && (!Target->WrittenAt || Target->OnlyFill == &S);
  Target->OnlyFill = IsOnlyFill ? &S : nullptr;
  Target->WrittenAt = Now;
  Target->Written |= Stored;
  return true;
}

const Footprint &Run::footprint(const Step &Launch) {
  const Kernel &K = P.Kernels[Launch.Runs];
  Arguments Given{K.takesFirst() && holds(Launch), Launch.Shift, Launch.Offset};
  if (Launch.ShiftFrom == ShiftSource::Iteration)
    Given.Shift = Iteration * ShiftPerIteration;
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture)
    if (Textures[Texture])
      Given.TextureOffsets[Texture] = Textures[Texture]->MadeBy->Offset;
  auto [Entry, IsNew] = Known.try_emplace({Launch.Runs, Given});
  if (IsNew)
    Entry->second = runThreads(K, Given);
  return Entry->second;
}

bool Run::launch(const Step &S) {
  const Footprint &Touched = footprint(S);
  size_t Before = Faults.size();
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture)
    if (Touched.Fetched[Texture].any())
      fetch(S, Texture, Touched);
  // An iteration that repeats an earlier one's faults demands nothing new.
  std::vector<FaultKey> Met;
  for (const Fault &F : std::span(Faults).subspan(Before))
    Met.emplace_back(S.Id, F.Rule, F.Is, F.Texture, F.Origin);
  if (!Seen.insert(std::move(Met)).second)
    Faults.resize(Before);
  return write(S, Touched.Stored);
}

bool Run::perform(const Step &S) {
  ++Now;
  if (S.Hidden == Opaque::DoesNothing)
    return true;
  Variable &Pointer = Pointers[S.Pointer];
  switch (S.Does) {
  case Action::Allocate:
    Pointer = {&Buffers.emplace_back(Buffer{S.Id}), S.Id};
    return true;
  case Action::Free:
    return isLive(Pointer.Names) &&
           !std::exchange(Pointer.Names->IsFreed, true);
  case Action::Swap:
    std::swap(Pointer, Pointers[*S.Other]);
    Pointer.ChangedBy = Pointers[*S.Other].ChangedBy = S.Id;
    return true;
  case Action::Bind:
    Textures[S.Texture] = Binding{&S, Now, Pointer.Names};
    if (Pointer.Names)
      Pointer.Names->BoundThrough[S.Texture] = S.Pointer;
    return Pointer.Names || !S.Offset;
  case Action::Unbind:
    if (P.IsObject[S.Texture])
      return Textures[S.Texture] &&
             !std::exchange(Textures[S.Texture]->IsDestroyed, true);
    Textures[S.Texture].reset();
    return true;
  case Action::Launch:
    return launch(S);
  case Action::Fill:
    return write(S, Elements().set() << S.Offset);
  case Action::Toggle:
    Flag = !Flag;
    return true;
  case Action::Branch:
    return perform(holds(S) ? S.Body : S.Otherwise);
  case Action::Loop:
    for (Iteration = 0; Iteration < S.Iterations; ++Iteration)
      if (!perform(S.Body))
        return false;
    return true;
  }
  return false;
}

/// Whether the two may be printed as one finding. Each launch still needs its
/// own verdict.
static bool sharesCause(const Fault &Earlier, const Fault &Later) {
  if (Earlier.Texture == Later.Texture)
    return Earlier.Launch == Later.Launch || Earlier.Rule == Later.Rule;
  return Earlier.Rule == Later.Rule && Earlier.Origin &&
         Earlier.Origin == Later.Origin;
}

std::optional<Expectation> simulate(const Program &P, Footprints &Known) {
  std::array Runs{Run(P, Known, false), Run(P, Known, true)};
  for (Run &Each : Runs)
    if (!Each.perform(P.Steps))
      return std::nullopt;

  // Two links: a swap that is reported as the overlap that it leads to may not
  // be reported again at a later launch.
  auto Standins = [&](const Run &Own, const Fault &F) {
    Findings Result;
    for (const Run &Each : Runs)
      for (const Fault &G : Each.Faults) {
        bool IsLater =
            &Each == &Own ? G.At > F.At : G.Launch->Id > F.Launch->Id;
        if (IsLater || !sharesCause(G, F))
          continue;
        for (const Fault &H : Each.Faults)
          if (H.At == G.At)
            Result.emplace(H.Launch->site(), H.Rule);
      }
    return Result;
  };
  Expectation Result;
  std::set<std::pair<unsigned, std::string_view>> Distinct;
  for (const Run &Each : Runs) {
    Result.Undecidable.insert(Each.Undecidable.begin(), Each.Undecidable.end());
    for (const Fault &F : Each.Faults) {
      unsigned Site = F.Launch->site();
      Distinct.emplace(F.Launch->Id, F.Rule);
      Result.Allowed.emplace(Site, F.Rule);
      if (F.Is == Certainty::Yes)
        Result.Required[Site].insert(Standins(Each, F));
      else if (F.Is == Certainty::KnownMiss)
        Result.KnownMisses.insert(Site);
    }
  }
  Result.FaultCount = Distinct.size();
  return Result;
}

std::optional<Expectation> simulate(const Program &P) {
  Footprints Known;
  return simulate(P, Known);
}

} // namespace ttidy::test
