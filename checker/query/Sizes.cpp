#include "checker/query/Sizes.h"
#include "checker/symbolic/Evaluator.h"
#include <cmath>
#include <numeric>

namespace ttidy::analysis {

/// A number that a kernel computed is as good as an input.
static bool isLostSize(Term Value) {
  const Doubt *Why = blameOf(Value, Lost);
  return Value->has(Lost) && (!Why || Why->Why != Doubt::DeviceData);
}

/// Whether \p Value is one of several inputs, and what was lost only says
/// which.
static bool isChoiceOfInputs(Term Value) {
  llvm::SmallSetVector<const Atom *, 16> Parts;
  auto Add = [&](Term Each) {
    for (const Monomial &Part : Each->Monomials)
      Parts.insert_range(Part.Factors);
  };
  Add(Value);
  bool HasInput = false;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Next = 0; Next < Parts.size(); ++Next) {
    const Atom *Each = Parts[Next];
    if (Each->Kind >= AtomKind::Select) {
      Add(Each->Left);
      Add(Each->Right);
    } else if (isLostSize(Each->Self)) {
      return false;
    } else {
      HasInput |= Each->has(Input | Foreign);
    }
  }
  return HasInput;
}

Ruling exceeds(Queries &Run, Term A, Term B, Condition When) {
  if (!A || !B)
    return false;
  Algebra &Terms = Run.Terms;
  Term Excess = Terms.under(Terms.subtract(A, B), When);
  auto IsPositive = [&](Term Value) {
    if (Value->has(Lost | HasSelect | Uninitialized))
      return false;
    if (Terms.bounds(Value, When).Low > 0)
      return true;
    return !Value->isConstant() && Value->Constant >= 0 &&
           llvm::all_of(Value->Monomials, [&](const Monomial &Part) {
             // A rounded-up size is a negative number that is rounded down.
             return Part.Coefficient > 0 &&
                    llvm::all_of(Part.Factors, [&](const Atom *Each) {
                      return Each->Kind < AtomKind::Select ||
                             Terms.boundsAsSizes(Each->Self, When).Low >= 0;
                    });
           });
  };
  if (IsPositive(Excess) || IsPositive(Terms.typical(Excess)))
    return true;
  if (!Excess->has(Lost) ||
      Terms.boundsAsSizes(Terms.typical(Excess), When).High <= 0 ||
      (isChoiceOfInputs(A) && isChoiceOfInputs(B)))
    return false;
  // A lost value that both have is as good as an input.
  AtomSet OfA;
  AtomSet OfB;
  collectUnknowns(Terms.under(A, When), OfA);
  collectUnknowns(Terms.under(B, When), OfB);
  for (const Atom *Each : llvm::concat<const Atom *const>(OfA, OfB))
    if (isLostSize(Each->Self) && !(OfA.contains(Each) && OfB.contains(Each)))
      return Run.unknownAs(Each->Self, Lost);
  return false;
}

Ruling isMisaligned(Queries &Run, Term Amount, int64_t Alignment) {
  int64_t Stride = std::gcd(strideOf(Amount), Alignment);
  if (Amount->Constant % Stride != 0 && !Amount->has(HasSelect))
    return true;
  // A number that we lost may have been a constant, which we would have judged.
  if (Stride != Alignment && isLostSize(Amount) &&
      !Amount->has(Input | Foreign))
    return Run.unknownAs(Amount, Lost);
  return false;
}

bool isUnpaddedImageSize(Queries &Run, Term Offset, int64_t Alignment,
                         Condition When) {
  auto IsSide = [](const Atom *Side) {
    return Side->Traits == Input &&
           (Side->Kind == AtomKind::Symbol || Side->Kind == AtomKind::Content ||
            Side->Kind == AtomKind::Maximum);
  };
  return llvm::any_of(
      Run.Terms.cases(Offset, When, 2 * limit::Cases), [&](const Case &Each) {
        llvm::ArrayRef<Monomial> Parts = Each.Value->Monomials;
        return Parts.size() == 1 && Parts[0].Factors.size() >= 3 &&
               llvm::all_of(Parts[0].Factors, IsSide) &&
               strideOf(Each.Value) % Alignment != 0;
      });
}

std::optional<int64_t> unitFactor(Queries &Run, Term Size, Term Whole,
                                  int64_t TexelSize) {
  if (!Size || !Whole || Size->isConstant() || strideOf(Size) % TexelSize == 0)
    return std::nullopt;
  for (int64_t Factor = 2; Factor <= TexelSize; Factor *= 2)
    if (Run.Terms.multiply(Size, Factor) == Whole &&
        strideOf(Whole) % TexelSize == 0)
      return Factor;
  return std::nullopt;
}

bool isBelowForLargeSizes(Term Pitch, Term RowSize) {
  AtomSet OfRow;
  AtomSet OfBoth;
  collectUnknowns(RowSize, OfRow);
  collectUnknowns(RowSize, OfBoth);
  collectUnknowns(Pitch, OfBoth);
  auto IsFlag = [](const Atom *Each) {
    return Interval{0, 1}.contains(Each->Range);
  };
  if (Pitch->isConstant() || OfRow.empty() ||
      llvm::any_of(OfBoth, [&](const Atom *Each) {
        return !OfRow.contains(Each) && !IsFlag(Each);
      }))
    return false;
  for (double Size : {4096.0, 5003.0, 30011.0}) {
    Evaluator Values;
    for (const Atom *Each : OfBoth)
      Values.assign(Each, IsFlag(Each) ? std::fmod(Size, 2) : Size);
    std::optional<double> Step = Values.value(Pitch);
    std::optional<double> Row = Values.value(RowSize);
    if (!Step || !Row || *Step <= 0 || *Step > *Row * 0.75)
      return false;
  }
  return true;
}

} // namespace ttidy::analysis
