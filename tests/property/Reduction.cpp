#include "tests/property/Reduction.h"
#include "tests/property/Simulation.h"

namespace ttidy::test {

/// The list without each half, each quarter, and so on down to each item.
template <typename T>
static std::vector<std::vector<T>> cuts(const std::vector<T> &Items) {
  std::vector<std::vector<T>> Results;
  for (size_t Length = (Items.size() + 1) / 2; Length; Length /= 2)
    for (size_t At = 0; At + Length <= Items.size(); At += Length) {
      std::vector<T> &Rest = Results.emplace_back(Items);
      Rest.erase(Rest.begin() + At, Rest.begin() + At + Length);
    }
  return Results;
}

static std::vector<std::vector<Step>> reduce(const std::vector<Step> &Steps) {
  std::vector<std::vector<Step>> Results = cuts(Steps);
  for (auto At = Steps.begin(); At != Steps.end(); ++At) {
    auto ReplaceBy = [&](const std::vector<Step> &New) {
      std::vector<Step> &Result = Results.emplace_back(Steps.begin(), At);
      Result.insert(Result.end(), New.begin(), New.end());
      Result.insert(Result.end(), At + 1, Steps.end());
    };
    auto Set = [&]<typename T>(T Step::*Field, T Value) {
      Step Copy = *At;
      Copy.*Field = std::move(Value);
      ReplaceBy({Copy});
    };
    for (auto Part : {&Step::Body, &Step::Otherwise}) {
      if (At->Does == Action::Branch)
        ReplaceBy((*At).*Part);
      for (std::vector<Step> &Smaller : reduce((*At).*Part))
        Set(Part, std::move(Smaller));
    }
    if (At->Does == Action::Loop && At->Iterations > 1)
      Set(&Step::Iterations, At->Iterations * 3 / 4);
    if (At->Wrappers)
      Set(&Step::Wrappers, 0U);
    if (At->Offset)
      Set(&Step::Offset, 0);
    if (At->Hidden == Opaque::Performs)
      Set(&Step::Hidden, Opaque::No);
  }
  return Results;
}

std::vector<Program> reductions(const Program &P) {
  std::vector<Program> Results;
  for (std::vector<Step> &Steps : reduce(P.Steps))
    Results.emplace_back(P).Steps = std::move(Steps);
  for (unsigned Number = 0; Number < P.Kernels.size(); ++Number)
    if (anyStep(P.Steps, [&](const Step &S) {
          return S.Does == Action::Launch && S.Runs == Number;
        }))
      for (std::vector<Access> &Rest : cuts(P.Kernels[Number].Accesses))
        Results.emplace_back(P).Kernels[Number].Accesses = std::move(Rest);
  std::erase_if(Results,
                [](const Program &Smaller) { return !simulate(Smaller); });
  return Results;
}

} // namespace ttidy::test
