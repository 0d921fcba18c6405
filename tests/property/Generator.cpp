#include "tests/property/Generator.h"
#include "tests/property/Simulation.h"
#include <random>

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

constexpr Kernel Kernels[] = {Kernel::NoFetch,    Kernel::OwnElement,
                              Kernel::OwnElement, Kernel::Neighbour,
                              Kernel::Neighbour,  Kernel::Reread,
                              Kernel::Chosen,     Kernel::Chosen};

class Generator {
public:
  explicit Generator(uint64_t Seed) : Random(Seed) {}
  Program run();

private:
  /// The standard's distributions differ from one library to the next.
  unsigned below(size_t Limit) { return Random() % Limit; }
  Step randomStep(bool InLoop, bool InBranch);
  void grow(std::vector<Step> &Steps, unsigned Count, bool InLoop,
            bool InBranch);
  bool isAcceptable() const;

  std::mt19937_64 Random;
  Program P;
  unsigned LastId = 0;
  /// Unchecked, nearly every program would be faulty from its first launch.
  unsigned MaxFaults = 0;
};

} // namespace

bool Generator::isAcceptable() const {
  std::optional<Expectation> Owed = simulate(P);
  return Owed && Owed->Allowed.size() <= MaxFaults;
}

Step Generator::randomStep(bool InLoop, bool InBranch) {
  Step S;
  do
    S.Does = Actions[below(std::size(Actions))];
  while ((InLoop && S.Does == Action::Loop) ||
         (InBranch && S.Does == Action::Branch));
  S.Pointer = below(PointerCount);
  if (S.Does == Action::Swap || (S.Does == Action::Launch && below(3) == 0))
    S.Other = (S.Pointer + 1 + below(PointerCount - 1)) % PointerCount;
  S.Texture = below(TextureCount);
  S.Runs = Kernels[below(std::size(Kernels))];
  S.Test = static_cast<Condition>(below(InLoop ? 3 : 2));
  S.Trips = 2 + below(6);
  S.UsesLibrary = below(3) == 0;
  return S;
}

void Generator::grow(std::vector<Step> &Steps, unsigned Count, bool InLoop,
                     bool InBranch) {
  constexpr unsigned TriesPerStep = 10;
  for (unsigned Tries = Count * TriesPerStep; Count && Tries; --Tries) {
    Step &S = Steps.emplace_back(randomStep(InLoop, InBranch));
    S.Id = ++LastId;
    if (!isAcceptable()) {
      Steps.pop_back();
      --LastId;
      continue;
    }
    --Count;
    if (S.Does == Action::Loop) {
      grow(S.Body, 2 + below(3), /*InLoop=*/true, InBranch);
    } else if (S.Does == Action::Branch) {
      grow(S.Body, 1 + below(2), InLoop, /*InBranch=*/true);
      grow(S.Otherwise, below(3), InLoop, /*InBranch=*/true);
    }
  }
}

Program Generator::run() {
  for (bool &IsObject : P.IsObject)
    IsObject = below(2);
  P.HasGlobals = below(3) == 0;
  MaxFaults = below(4);

  // The usual opening, with a gap now and then.
  for (unsigned Pointer = 0; Pointer < PointerCount; ++Pointer) {
    if (below(16) == 0)
      continue;
    P.Steps.push_back({++LastId, Action::Allocate, Pointer});
    if (below(6) != 0)
      P.Steps.push_back({++LastId, Action::Fill, Pointer});
  }
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture)
    if (below(8) != 0)
      P.Steps.push_back(
          {++LastId, Action::Bind, below(PointerCount), std::nullopt, Texture});
  grow(P.Steps, 3 + below(6), /*InLoop=*/false, /*InBranch=*/false);
  return P;
}

Program generate(uint64_t Seed) { return Generator(Seed).run(); }

static std::vector<std::vector<Step>> reduce(const std::vector<Step> &Steps) {
  std::vector<std::vector<Step>> Results;
  for (auto At = Steps.begin(); At != Steps.end(); ++At) {
    auto ReplaceBy = [&](const std::vector<Step> &New) {
      std::vector<Step> &Result = Results.emplace_back(Steps.begin(), At);
      Result.insert(Result.end(), New.begin(), New.end());
      Result.insert(Result.end(), At + 1, Steps.end());
    };
    ReplaceBy({});
    for (auto Part : {&Step::Body, &Step::Otherwise}) {
      if (At->Does == Action::Branch)
        ReplaceBy((*At).*Part);
      for (std::vector<Step> &Smaller : reduce((*At).*Part)) {
        Step Copy = *At;
        Copy.*Part = std::move(Smaller);
        ReplaceBy({Copy});
      }
    }
    if (At->Does == Action::Loop && At->Trips > 1) {
      Step Copy = *At;
      --Copy.Trips;
      ReplaceBy({Copy});
    }
  }
  return Results;
}

std::vector<Program> reductions(const Program &P) {
  std::vector<Program> Results;
  for (std::vector<Step> &Steps : reduce(P.Steps))
    if (Program Smaller{P.IsObject, P.HasGlobals, std::move(Steps)};
        simulate(Smaller))
      Results.push_back(std::move(Smaller));
  return Results;
}

} // namespace ttidy::test
