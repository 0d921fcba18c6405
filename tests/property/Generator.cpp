#include "tests/property/Generator.h"
#include "tests/property/KernelGenerator.h"
#include "tests/property/Simulation.h"

namespace ttidy::test {
namespace {

/// An action is as likely as it is frequent here.
constexpr Action Actions[] = {
    Action::Launch, Action::Launch,   Action::Launch, Action::Launch,
    Action::Launch, Action::Launch,   Action::Bind,   Action::Bind,
    Action::Swap,   Action::Swap,     Action::Swap,   Action::Fill,
    Action::Fill,   Action::Allocate, Action::Free,   Action::Unbind,
    Action::Toggle, Action::Branch,   Action::Branch, Action::Loop,
    Action::Loop,   Action::Loop};

/// Each keeps a texture's base aligned.
constexpr int Offsets[] = {0, 0, 0, 0, 0, 128, 256, WindowSize};

struct Recipe {
  KernelStyle Kernels = KernelStyle::Simple;
  bool HasSubRanges = false;
  bool HasManyLaunches = false;
  bool HasLongLoops = false;
  bool HasOpaqueCalls = false;
};

/// An odd number, so that each meets every spelling.
constexpr Recipe Recipes[] = {
    {},
    {.HasSubRanges = true},
    {.HasManyLaunches = true},
    {.HasLongLoops = true},
    {.HasOpaqueCalls = true},
    {.Kernels = KernelStyle::Large, .HasSubRanges = true},
    {.Kernels = KernelStyle::Integers},
    {.Kernels = KernelStyle::Integers,
     .HasSubRanges = true,
     .HasLongLoops = true},
    {.Kernels = KernelStyle::Integers,
     .HasSubRanges = true,
     .HasOpaqueCalls = true}};

struct Nesting {
  unsigned Iterations = 0; ///< Of the enclosing loop; 0 outside one.
  bool InBranch = false;
};

class Generator {
public:
  explicit Generator(uint64_t Seed)
      : Roll(Seed), Wanted(Recipes[Seed % std::size(Recipes)]) {}
  Program run();

private:
  Action randomAction(Nesting Within);
  unsigned randomPointer();
  void addArguments(Step &Launch, Nesting Within);
  Step randomStep(Action Does, Nesting Within);
  bool tryAppend(std::vector<Step> &Steps, Step S, size_t MinFaults = 0);
  void grow(std::vector<Step> &Steps, unsigned Count, Nesting Within);
  void addOpening();
  void addManyLaunches();
  void addLastFetch();
  bool fetches(const Step &Launch) const {
    return P.Kernels[Launch.Runs].fetches(0) ||
           P.Kernels[Launch.Runs].fetches(1);
  }

  Dice Roll;
  Recipe Wanted;
  Program P;
  Footprints Known;
  unsigned LastId = 0;
  /// Without a cap, nearly every program would be faulty from its first launch.
  size_t MaxFaults = 0;
};

} // namespace

Action Generator::randomAction(Nesting Within) {
  if (Wanted.Kernels != KernelStyle::Simple && Roll.oneIn(2))
    return Action::Launch;
  for (;;) {
    Action Does = Wanted.HasLongLoops && Roll.oneIn(4)
                      ? (Within.Iterations ? Action::Branch : Action::Loop)
                      : Roll.pick(Actions);
    if (!(Within.Iterations && Does == Action::Loop) &&
        !(Within.InBranch && Does == Action::Branch))
      return Does;
  }
}

/// Indices matter only where the texture and the output share a buffer.
unsigned Generator::randomPointer() {
  bool PrefersOne =
      Wanted.HasSubRanges || Wanted.Kernels != KernelStyle::Simple;
  return PrefersOne && !Roll.oneIn(3) ? 0 : Roll.below(PointerCount);
}

void Generator::addArguments(Step &Launch, Nesting Within) {
  Launch.Runs = Roll.below(P.Kernels.size());
  if (Roll.oneIn(4))
    Launch.Wrappers = 1 + Roll.below(MaxWrappers);
  if (!P.Kernels[Launch.Runs].uses(ShiftedElement))
    return;
  Launch.Shift = 64 * Roll.below(4);
  if (Wanted.HasOpaqueCalls && Roll.oneIn(3))
    Launch.ShiftFrom = ShiftSource::OpaqueCall;
  else if (Within.Iterations && !Roll.oneIn(3))
    Launch.ShiftFrom = ShiftSource::Iteration;
}

static bool canBeOpaque(const Step &S, const Program &P) {
  // A reference is a global, which an opaque call may not touch.
  if (S.Does == Action::Bind || S.Does == Action::Unbind)
    return P.IsObject[S.Texture];
  return S.Does == Action::Allocate || S.Does == Action::Fill ||
         S.Does == Action::Free || S.Does == Action::Swap;
}

Step Generator::randomStep(Action Does, Nesting Within) {
  Step S{.Does = Does, .Pointer = randomPointer()};
  if (Does == Action::Swap || (Does == Action::Launch && Roll.oneIn(3)))
    S.Other = (S.Pointer + 1 + Roll.below(PointerCount - 1)) % PointerCount;
  S.Texture = Roll.below(TextureCount);
  if (Wanted.HasSubRanges &&
      (Does == Action::Fill || Does == Action::Bind || Does == Action::Launch))
    S.Offset = Roll.pick(Offsets);
  S.Test = static_cast<Condition>(Roll.below(Within.Iterations ? 4 : 2));
  if (Does == Action::Loop)
    S.Iterations = Wanted.HasLongLoops
                       ? 12 + Roll.below(MaxShift / ShiftPerIteration - 12)
                       : 2 + Roll.below(6);
  else if (S.Test == Condition::OneIteration)
    S.Iterations = Roll.below(Within.Iterations + 1);
  S.UsesLibrary = Roll.oneIn(3);
  if (Does == Action::Launch)
    addArguments(S, Within);
  if (Wanted.HasOpaqueCalls && canBeOpaque(S, P) && Roll.oneIn(2))
    S.Hidden = Roll.oneIn(3) ? Opaque::DoesNothing : Opaque::Performs;
  return S;
}

bool Generator::tryAppend(std::vector<Step> &Steps, Step S, size_t MinFaults) {
  S.Id = LastId + 1;
  Steps.push_back(std::move(S));
  std::optional<Expectation> Owed = simulate(P, Known);
  if (!Owed || Owed->FaultCount < MinFaults || Owed->FaultCount > MaxFaults) {
    Steps.pop_back();
    return false;
  }
  ++LastId;
  return true;
}

void Generator::grow(std::vector<Step> &Steps, unsigned Count, Nesting Within) {
  constexpr unsigned TriesPerStep = 10;
  for (unsigned Tries = Count * TriesPerStep; Count && Tries; --Tries) {
    if (!tryAppend(Steps, randomStep(randomAction(Within), Within)))
      continue;
    --Count;
    Step &S = Steps.back();
    if (S.Does == Action::Loop) {
      grow(S.Body, 2 + Roll.below(3), {S.Iterations, Within.InBranch});
    } else if (S.Does == Action::Branch) {
      grow(S.Body, 1 + Roll.below(2), {Within.Iterations, true});
      grow(S.Otherwise, Roll.below(3), {Within.Iterations, true});
    }
  }
}

/// The usual one, with a gap now and then.
void Generator::addOpening() {
  for (unsigned Pointer = 0; Pointer < PointerCount; ++Pointer) {
    if (Roll.oneIn(16))
      continue;
    P.Steps.push_back({++LastId, Action::Allocate, Pointer});
    if (!Roll.oneIn(6))
      P.Steps.push_back({++LastId, Action::Fill, Pointer});
  }
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture) {
    Step Bind = randomStep(Action::Bind, {});
    Bind.Texture = Texture;
    Bind.Hidden = Opaque::No;
    if (!Roll.oneIn(8))
      tryAppend(P.Steps, Bind);
  }
}

/// Dozens of harmless launches, most of them through one wrapper; then, in half
/// of the programs, a faulty one through the same.
void Generator::addManyLaunches() {
  constexpr unsigned MaxTries = 200;
  std::optional<Step> Favourite;
  auto Launch = [&](bool IsFavourite) {
    Step S = randomStep(Action::Launch, {});
    if (IsFavourite && Favourite) {
      S.Runs = Favourite->Runs;
      S.Other = Favourite->Other;
      S.Wrappers = 2 + Roll.below(MaxWrappers - 1);
    }
    return S;
  };
  MaxFaults = 0;
  unsigned Count = 36 + Roll.below(36);
  for (unsigned Tries = MaxTries; Count && Tries; --Tries) {
    if (Roll.oneIn(16))
      grow(P.Steps, 1, {});
    if (!tryAppend(P.Steps, Launch(!Roll.oneIn(5))))
      continue;
    --Count;
    if (!Favourite && fetches(P.Steps.back()))
      Favourite = P.Steps.back();
  }
  if (Roll.oneIn(2))
    return;
  MaxFaults = 2;
  grow(P.Steps, Roll.below(2), {});
  for (unsigned Tries = MaxTries; Tries; --Tries)
    if (tryAppend(P.Steps, Launch(true), /*MinFaults=*/1))
      return;
}

/// Steps after the last fetch would go untested.
void Generator::addLastFetch() {
  constexpr unsigned MaxTries = 20;
  for (unsigned Tries = 0; Tries < MaxTries; ++Tries)
    if (Step S = randomStep(Action::Launch, {});
        fetches(S) && tryAppend(P.Steps, S))
      return;
}

Program Generator::run() {
  for (bool &IsObject : P.IsObject)
    IsObject = Roll.oneIn(2);
  P.HasGlobals = Roll.oneIn(3);
  P.Kernels = generateKernels(Roll, Wanted.Kernels, Wanted.HasOpaqueCalls);
  MaxFaults = Roll.below(4);
  addOpening();
  if (Wanted.HasManyLaunches)
    addManyLaunches();
  else
    grow(P.Steps, 3 + Roll.below(5), {});
  addLastFetch();
  return P;
}

Program generate(uint64_t Seed) { return Generator(Seed).run(); }

} // namespace ttidy::test
