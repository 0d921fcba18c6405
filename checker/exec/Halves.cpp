#include "checker/exec/Halves.h"

namespace ttidy::analysis {

constexpr int64_t HalfSize = 4, HalfRange = int64_t{1} << 32;

Term pointerBehind(Term Half) {
  const Atom *Cut = Half->asAtom();
  if (Cut &&
      (Cut->Kind == AtomKind::Content || Cut->Kind == AtomKind::Quotient ||
       Cut->Kind == AtomKind::Remainder) &&
      isPointerLike(Cut->Left))
    return Cut->Left;
  return isPointerLike(Half) ? Half : nullptr;
}

static bool isGiven(Term Half) {
  return Half->asAtom(AtomKind::Symbol) && !Half->IsReal &&
         Half->Traits == (Input | Varies | Data);
}

Term joinHalves(Algebra &Terms, Term Low, Term High) {
  Term Range = Terms.constant(HalfRange);
  if (isGiven(Low) && isGiven(High))
    return Terms.content(Terms.add(Low, Terms.multiply(High, Range)),
                         Terms.constant(0), 2 * HalfSize);
  Term Whole = pointerBehind(High);
  if (!Whole)
    return nullptr;
  auto Part = [&](int64_t Offset) {
    return Terms.content(Whole, Terms.constant(Offset), HalfSize);
  };
  // A cast to 32 bits leaves a pointer as it is.
  const bool HasLow = Low == Whole || Low == Part(0) ||
                      Low == Terms.apply(AtomKind::Remainder, Whole, Range);
  return HasLow && (High == Part(HalfSize) ||
                    High == Terms.apply(AtomKind::Quotient, Whole, Range))
             ? Whole
             : nullptr;
}

Term joinShiftedHalves(Algebra &Terms, Term A, Term B) {
  for (auto [Low, Shifted] : {std::pair(A, B), std::pair(B, A)})
    if (Shifted->Constant == 0 && Shifted->Monomials.size() == 1)
      if (const Monomial &Part = Shifted->Monomials[0];
          Part.Coefficient == HalfRange && Part.Factors.size() == 1)
        return joinHalves(Terms, Low, Part.Factors[0]->Self);
  return nullptr;
}

} // namespace ttidy::analysis
