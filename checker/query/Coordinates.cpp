#include "checker/query/Coordinates.h"
#include "checker/query/ThreadSampler.h"
#include <cmath>

namespace ttidy::analysis {

bool countsTexels(Term Coordinate) {
  auto IsWhole = [](const Monomial &Part) {
    return llvm::none_of(Part.Factors, [](auto *F) { return F->IsReal; });
  };
  return llvm::any_of(Coordinate->Monomials, [&](const Monomial &Part) {
    return IsWhole(Part) && Part.Factors.size() == 1 &&
           Part.Factors[0]->Kind == AtomKind::Symbol &&
           Part.Factors[0]->has(Varies) && !Part.Factors[0]->has(Data) &&
           Part.Factors[0]->Range.High > 1;
  });
}

static Term forIndex(Algebra &Terms, Term Value, int64_t Index) {
  return Terms.substitute(Value, [&](const Atom *Part) {
    return Part->Kind == AtomKind::Symbol && Part->has(Varies) && !Part->IsReal
               ? Terms.constant(Index)
               : nullptr;
  });
}

Term forFirstThread(Algebra &Terms, Term Value) {
  return forIndex(Terms, Value, 0);
}

bool staysWithinOne(Queries &Run, const Launch &In, const Access &Fetch,
                    Term Coordinate) {
  Algebra &Terms = Run.Terms;
  if (!Coordinate->IsReal || !Coordinate->has(Varies) ||
      Coordinate->has(Data | Lost))
    return false;
  // One that counts threads leaves the range with the third of them.
  if (countsTexels(Coordinate))
    return false;
  Condition When = Run.onHost(Fetch.When);
  GuardedAccess Reach{&In, &Fetch, Coordinate, Terms.given(Fetch.When, When)};
  ThreadSampler Sampler(Terms, When, Reach);
  for (unsigned Scenario = 0; Scenario < Sampler.allScenarios(); ++Scenario) {
    Sampler.choose(Scenario);
    auto Instances = Sampler.sample(Reach);
    if (!Instances || Instances->size() < 8 ||
        Instances->front().Offset < -0.25 || Instances->back().Offset > 1.25 ||
        Instances->back().Offset - Instances->front().Offset < 0.25)
      return false;
  }
  return true;
}

bool isNormalizedElsewhere(const Launch &In, const Access &Fetch) {
  Term X = Fetch.Coordinates[0];
  return X->asAtom(AtomKind::Ratio) && X->has(Varies) &&
         llvm::any_of(In.Accesses, [&](const Access &Other) {
           Term Flag = Other.Kind == AccessKind::Fetch && Other.Sampling
                           ? Other.Sampling->NormalizedCoordinates.Is
                           : nullptr;
           return Flag && Flag->is(1) && Other.Coordinates == Fetch.Coordinates;
         });
}

bool liesBetweenTexels(Algebra &Terms, Term Coordinate, Term Extent) {
  if (!Coordinate->has(Varies))
    return false;
  // An even step is how a reduction averages two texels on purpose.
  if (!Extent)
    return !Coordinate->IsReal && strideOf(Coordinate) % 2 != 0;
  std::array Divisors{Extent, Terms.add(Extent, -1)};
  if (const Atom *Ratio = Coordinate->asAtom(AtomKind::Ratio))
    return llvm::is_contained(Divisors, Ratio->Right) &&
           liesBetweenTexels(Terms, Ratio->Left, nullptr);
  // A division by a constant has become a product.
  auto IsWhole = [&](Term Part, Term Divisor) {
    std::optional<double> Number = asNumber(Terms.multiply(Part, Divisor));
    return Number && std::abs(*Number - std::round(*Number)) < 1e-4;
  };
  auto With = [&](int64_t Index) { return forIndex(Terms, Coordinate, Index); };
  return llvm::any_of(Divisors, [&](Term Divisor) {
    return !Divisor->is(0) && With(0) != With(1) && IsWhole(With(0), Divisor) &&
           IsWhole(With(1), Divisor);
  });
}

bool stepsBySmallerTexels(const Access &Use) {
  const Binding *Bound = Use.Texture;
  return Bound && Bound->Format && countsSurfaceXInElements(Use) &&
         Bound->Format->texelSize() < static_cast<int64_t>(Use.Texel.Size) &&
         strideOf(Use.Coordinates[0]) == Bound->Format->texelSize();
}

bool countsSurfaceXInElements(const Access &Use) {
  auto Size = static_cast<int64_t>(Use.Texel.Size);
  return Size > 1 &&
         llvm::any_of(Use.Coordinates[0]->Monomials, [&](const Monomial &Part) {
           return Part.Factors.size() == 1 &&
                  Part.Factors[0]->Kind == AtomKind::Symbol &&
                  Part.Factors[0]->has(Varies) && !Part.Factors[0]->has(Data) &&
                  Part.Coefficient % Size != 0;
         });
}

} // namespace ttidy::analysis
