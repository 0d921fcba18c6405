// Turns comparisons of terms into conditions.
#include "checker/symbolic/Algebra.h"
#include "llvm/ADT/STLExtras.h"

namespace ttidy::analysis {
namespace {

/// Whether the difference of two pointers shows them to lead to different
/// objects, or one to an object and the other nowhere.
bool separatesObjects(Term Difference) {
  bool HasAddress = false;
  for (const Monomial &Part : Difference->Monomials) {
    const Atom *First = Part.Factors[0];
    if (First->Kind == AtomKind::Address)
      HasAddress = true;
    else if (First->IsPointer || First->Kind == AtomKind::Select)
      return false;
  }
  return HasAddress;
}

/// The first and the last value of a real that a loop's counter steps evenly.
std::optional<std::pair<double, double>> endsOfClock(Term Value) {
  const Atom *Counter = nullptr;
  auto Start = static_cast<double>(Value->Constant);
  double Step = 0;
  for (const Monomial &Part : Value->Monomials) {
    auto Scale = static_cast<double>(Part.Coefficient);
    bool Steps = false;
    for (const Atom *Factor : Part.Factors) {
      if (Factor->Kind == AtomKind::Constant) {
        Scale *= *asNumber(Factor->Self);
        continue;
      }
      if (Steps || Factor->Traits != Lost || !Factor->Range.isBounded() ||
          (Counter && Counter != Factor))
        return std::nullopt;
      Counter = Factor;
      Steps = true;
    }
    (Steps ? Step : Start) += Scale;
  }
  if (!Counter)
    return std::nullopt;
  return std::pair(Start + (Step * static_cast<double>(Counter->Range.Low)),
                   Start + (Step * static_cast<double>(Counter->Range.High)));
}

} // namespace

Condition Algebra::test(Term Value, Interval Range) {
  Interval Possible = bounds(Value);
  if (Range.contains(Possible))
    return &True;
  if (Range.meet(Possible).isEmpty() ||
      (Range == Interval::exactly(0) && separatesObjects(Value)))
    return &False;
  if (Value->isConstant())
    return &False;
  auto [Variable, Scale] = lowestTerms(Value);
  Range = Range + (Interval::exactly(Value->Constant) * Interval::exactly(-1));
  if (Scale < 0) {
    Range = Range * Interval::exactly(-1);
    Scale = -Scale;
  }
  Interval Wanted = {
      Range.Low == -Infinity ? -Infinity : -floorDivide(-Range.Low, Scale),
      Range.High == Infinity ? Infinity : floorDivide(Range.High, Scale)};
  if (Wanted.isEmpty())
    return &False;
  // No edge lies wholly outside the variable's own bounds, so that a flag that
  // is neither 0 nor 1 is plainly impossible.
  Interval Own = bounds(Variable);
  Edges Branches;
  if (Wanted.Low > Own.Low)
    Branches.push_back({Wanted.Low - 1, &False});
  Branches.push_back({Wanted.High, &True});
  if (Wanted.High < Own.High)
    Branches.push_back({Infinity, &False});
  return decide(Variable, Branches);
}

Condition Algebra::isIn(Term Value, Interval Range) {
  // A flag out of a table is large only for the tests that choose its row.
  const Atom *Choice = Value->asAtom(AtomKind::Select);
  const bool IsFlag = Choice && Range == Interval::exactly(0) &&
                      Choice->Payload <= limit::SimplifiedSelects;
  if (!Value->has(HasSelect) ||
      (!IsFlag && Value->has(Varies) && Value->Parts > limit::ComputedParts))
    return test(Value, Range);
  Condition Result = &False;
  auto IsPlain = [](const Atom *Select) {
    return !Select->When->isComplex() &&
           !(Select->IsReal && Select->has(Varies));
  };
  for (const Case &Each : cases(Value, &True, limit::Cases, IsPlain))
    Result = either(Result, both(Each.When, test(Each.Value, Range)));
  return Result;
}

Condition Algebra::testReal(AtomKind Kind, Term Value) {
  if (Interval Possible = bounds(Value); Possible.Low > 0 || Possible.High < 0)
    return Kind == AtomKind::IsNegative && Possible.High < 0 ? &True : &False;
  if (auto Ends = endsOfClock(Value); Ends && Ends->first * Ends->second > 0)
    return Kind == AtomKind::IsNegative && Ends->first < 0 ? &True : &False;
  return isIn(apply(Kind, Value), Interval::atLeast(1));
}

Condition Algebra::less(Term A, Term B) {
  if (A->isConstant() && B->isConstant())
    return A->Constant < B->Constant ? &True : &False;
  Term Difference = subtract(A, B);
  return Difference->IsReal ? testReal(AtomKind::IsNegative, Difference)
                            : isIn(Difference, Interval::atMost(-1));
}

Condition Algebra::equal(Term A, Term B) {
  if (A->isConstant() && B->isConstant())
    return A == B ? &True : &False;
  // `x == x` is how programs ask whether a real is not NaN.
  if (A == B && A->IsReal && A->has(AnyUnknown))
    return isIn(function(AtomKind::IsZero, A, A), Interval::atLeast(1));
  Term Difference = subtract(A, B);
  return Difference->IsReal ? testReal(AtomKind::IsZero, Difference)
                            : isIn(Difference, Interval::exactly(0));
}

} // namespace ttidy::analysis
