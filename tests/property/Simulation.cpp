#include "tests/property/Simulation.h"
#include <algorithm>
#include <deque>

namespace ttidy::test {
namespace {

struct Buffer {
  unsigned AllocatedBy = 0;
  bool IsFreed = false;
  unsigned WrittenAt = 0; ///< 0 for never.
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

enum class Certainty { No, Judgement, Yes };

struct Fault {
  const Step *Launch = nullptr;
  std::string Rule;
  bool IsCertain = false;
  unsigned At = 0;
  unsigned Texture = 0;
  /// The step to blame besides the texture's own: an allocation or a swap.
  unsigned Origin = 0;
};

/// One run, with one value of the mode.
class Run {
public:
  explicit Run(const Program &P, bool Mode) : P(P), Mode(Mode) {}

  bool perform(const std::vector<Step> &Steps) {
    return std::ranges::all_of(Steps,
                               [&](const Step &S) { return perform(S); });
  }

  std::vector<Fault> Faults;

private:
  bool perform(const Step &S);
  bool holds(Condition Test) const;
  void fetch(const Step &Launch, unsigned Texture);
  Certainty isStale(const Step &Launch, unsigned Texture) const;

  const Program &P;
  bool Mode;
  bool Flag = false;
  unsigned Trip = 0;
  unsigned Now = 0;
  std::deque<Buffer> Buffers;
  std::array<Variable, PointerCount> Pointers;
  std::array<std::optional<Binding>, TextureCount> Textures;
};

} // namespace

static bool isLive(const Buffer *B) { return B && !B->IsFreed; }

bool Run::holds(Condition Test) const {
  if (Test == Condition::OddTrip)
    return Trip % 2 == 1;
  return Test == Condition::Flag ? Flag : Mode;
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

void Run::fetch(const Step &Launch, unsigned Texture) {
  const std::optional<Binding> &Bound = Textures[Texture];
  // A destroyed object often still reads its memory, so its other faults may be
  // reported too.
  bool IsDestroyed = Bound && Bound->IsDestroyed;
  if (IsDestroyed)
    Faults.push_back({&Launch, "texture-lifetime", true, Now, Texture});
  auto Add = [&](const char *Rule, unsigned Origin, bool IsCertain = true) {
    Faults.push_back(
        {&Launch, Rule, IsCertain && !IsDestroyed, Now, Texture, Origin});
  };
  const Buffer *Memory = Bound ? Bound->Memory : nullptr;
  unsigned Allocation = Memory ? Memory->AllocatedBy : 0;
  if (Certainty Stale = Bound ? isStale(Launch, Texture) : Certainty::No;
      Stale != Certainty::No)
    Add("texture-stale-binding", Pointers[Bound->MadeBy->Pointer].ChangedBy,
        Stale == Certainty::Yes);
  if (!isLive(Memory)) {
    Add("texture-lifetime", Allocation);
    return;
  }
  if (Memory == Pointers[Launch.Pointer].Names)
    Add(Launch.Runs == Kernel::OwnElement ? "texture-in-place"
                                          : "texture-write-read",
        Allocation);
  if (!Memory->WrittenAt)
    Add("texture-unfilled", Allocation);
}

bool Run::perform(const Step &S) {
  ++Now;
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
    return true;
  case Action::Unbind:
    if (P.IsObject[S.Texture])
      return Textures[S.Texture] &&
             !std::exchange(Textures[S.Texture]->IsDestroyed, true);
    Textures[S.Texture].reset();
    return true;
  case Action::Launch:
    if (S.Runs != Kernel::NoFetch)
      fetch(S, S.Runs == Kernel::Chosen && !holds(S.Test) ? 1 - S.Texture
                                                          : S.Texture);
    [[fallthrough]];
  case Action::Fill:
    if (!isLive(Pointer.Names))
      return false;
    Pointer.Names->WrittenAt = Now;
    return true;
  case Action::Toggle:
    Flag = !Flag;
    return true;
  case Action::Branch:
    return perform(holds(S.Test) ? S.Body : S.Otherwise);
  case Action::Loop:
    for (Trip = 0; Trip < S.Trips; ++Trip)
      if (!perform(S.Body))
        return false;
    return true;
  }
  return false;
}

/// Whether a finding for Earlier may stand for Later too.
static bool sharesCause(const Fault &Earlier, const Fault &Later) {
  if (Earlier.Texture == Later.Texture)
    return Earlier.Launch == Later.Launch || Earlier.Rule == Later.Rule;
  return Earlier.Rule == Later.Rule && Earlier.Origin &&
         Earlier.Origin == Later.Origin;
}

std::optional<Expectation> simulate(const Program &P) {
  std::array Runs{Run(P, false), Run(P, true)};
  for (Run &Each : Runs)
    if (!Each.perform(P.Steps))
      return std::nullopt;

  // Two links: a swap that is reported as the overlap that it leads to may not
  // be reported again at a later launch.
  auto Standins = [&](const Run &Own, const Fault &F) {
    Verdicts Result;
    for (const Run &Each : Runs)
      for (const Fault &G : Each.Faults) {
        bool IsLater =
            &Each == &Own ? G.At > F.At : G.Launch->Id > F.Launch->Id;
        if (IsLater || !sharesCause(G, F))
          continue;
        for (const Fault &H : Each.Faults)
          if (H.At == G.At)
            Result.emplace(H.Launch->Id, H.Rule);
      }
    return Result;
  };
  Expectation Result;
  for (const Run &Each : Runs)
    for (const Fault &F : Each.Faults) {
      Result.Allowed.emplace(F.Launch->Id, F.Rule);
      if (F.IsCertain)
        Result.Required.insert(Standins(Each, F));
    }
  return Result;
}

std::string describe(const Verdicts &Set) {
  std::string Text;
  for (const auto &[Launch, Rule] : Set)
    Text += (Text.empty() ? "" : ", ") + Rule + " at step " +
            std::to_string(Launch);
  return "{" + Text + "}";
}

std::string Expectation::objection(const Verdicts &Found) const {
  for (const Verdict &V : Found)
    if (!Allowed.contains(V))
      return "false alarm: " + describe({V});
  for (const Verdicts &Choices : Required)
    if (std::ranges::none_of(
            Choices, [&](const Verdict &V) { return Found.contains(V); }))
      return "missed: " + describe(Choices);
  return "";
}

} // namespace ttidy::test
