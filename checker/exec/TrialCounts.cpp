#include "checker/exec/TrialCounts.h"
#include "checker/base/Limits.h"

namespace ttidy::analysis {

Term TrialCounts::valueOf(Algebra &Terms, const ir::Instruction &Load,
                          Term Loaded) {
  const Atom *Count = Loaded->asAtom();
  if (!Count || Count->Traits != Input || Count->IsPointer || Count->IsReal ||
      (Count->Kind != AtomKind::Symbol && Count->Kind != AtomKind::Content) ||
      !Count->Range.contains(Interval::exactly(limit::TrialCount)))
    return Loaded;
  return Fixed.contains(FirstLoads.try_emplace(Count, &Load).first->second)
             ? Terms.constant(limit::TrialCount)
             : Loaded;
}

void TrialCounts::note(Term Bound) {
  // A multiple or a product is a size, which would be silly if it were small.
  if (!Bound || Bound->Monomials.size() != 1 ||
      std::abs(Bound->Constant) > limit::TrialCount)
    return;
  const Monomial &Only = Bound->Monomials[0];
  if (Only.Factors.size() == 1 && std::abs(Only.Coefficient) == 1)
    if (const ir::Instruction *Load = FirstLoads.lookup(Only.Factors[0]))
      Found.insert(Load);
}

void TrialCounts::note(Condition Deeper) {
  if (Deeper->Tests == 1)
    note(Deeper->Variable);
}

} // namespace ttidy::analysis
