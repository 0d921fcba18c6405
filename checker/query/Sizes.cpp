#include "checker/query/Sizes.h"
#include "checker/symbolic/Evaluator.h"
#include <cmath>
#include <numeric>

namespace ttidy::analysis {

/// A number that a kernel computed is as good as an input.
static bool isLostSize(Term Value) {
  const UnknownReason *Why = blameOf(Value, Lost);
  return Value->has(Lost) && (!Why || Why->Why != UnknownReason::DeviceData);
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

/// Whether \p Value is positive for all positive sizes.
static bool isPositive(Algebra &Terms, Term Value, Condition When) {
  auto Holds = [&](Term Sum) {
    if (Sum->has(Lost | HasSelect | Uninitialized))
      return false;
    if (Terms.bounds(Sum, When).Low > 0)
      return true;
    return !Sum->isConstant() && Sum->Constant >= 0 &&
           llvm::all_of(Sum->Monomials, [&](const Monomial &Part) {
             // A rounded-up size is a negative number that is rounded down.
             return Part.Coefficient > 0 &&
                    llvm::all_of(Part.Factors, [&](const Atom *Each) {
                      return Each->Kind < AtomKind::Select ||
                             Terms.boundsAsSizes(Each->Self, When).Low >= 0;
                    });
           });
  };
  return Holds(Value) || Holds(Terms.typical(Value));
}

/// \p Value with the numbers that the tests in \p When leave no choice in.
static Term pinned(Algebra &Terms, Term Value, Condition When) {
  return Terms.substitute(Terms.under(Value, When), [&](const Atom *Part) {
    const Interval Range = Terms.bounds(Part->Self, When);
    return Range.isPoint() && Range.Low > 0 && !Part->IsReal
               ? Terms.constant(Range.Low)
               : nullptr;
  });
}

/// The runs in which a branch chooses sizes of which \p A is the larger. Two
/// choices that are made apart are taken to agree, and an arm that only stands
/// in for an empty size is passed over.
static Condition whereChoiceExceeds(Algebra &Terms, Term A, Term B,
                                    Condition When) {
  Condition Faulty = Terms.never();
  for (Term Chosen : {A, B})
    for (const Case &Arm : Terms.cases(Chosen, When, 2 * limit::Cases)) {
      if (Arm.When == When)
        continue;
      Term Larger = pinned(Terms, A, Arm.When);
      Term Smaller = pinned(Terms, B, Arm.When);
      if (!Smaller->is(0) && Larger->isConstant() == Smaller->isConstant() &&
          Larger->Monomials.size() == Smaller->Monomials.size() &&
          isPositive(Terms, Terms.subtract(Larger, Smaller), Terms.always()))
        Faulty = Terms.either(Faulty, Arm.When);
    }
  return Faulty;
}

Ruling exceeds(Queries &Run, Term A, Term B, Condition When) {
  if (!A || !B)
    return false;
  Algebra &Terms = Run.Terms;
  Term Excess = Terms.under(Terms.subtract(A, B), When);
  if (isPositive(Terms, Excess, When) ||
      (Excess->has(HasSelect) &&
       Run.isEvident(whereChoiceExceeds(Terms, A, B, When), When,
                     Lost | Foreign | Uninitialized)
           .isYes()))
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

bool isFractionOf(Queries &Run, Term Part, Term Whole, Condition When) {
  Algebra &Terms = Run.Terms;
  return llvm::any_of(
      Terms.cases(Whole, When, 2 * limit::Cases), [&](const Case &Arm) {
        Term Small = pinned(Terms, Part, Arm.When);
        Term Large = pinned(Terms, Whole, Arm.When);
        const int64_t Some = strideOf(Small);
        const int64_t All = strideOf(Large);
        return 0 < Some && Some < All && !Small->has(HasSelect) &&
               Terms.multiply(Small, All) == Terms.multiply(Large, Some) &&
               Run.isEvident(Arm.When, When, Lost | Foreign).isYes();
      });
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

llvm::SmallSetVector<Term, 8> variablesOf(Condition When) {
  llvm::SmallSetVector<Condition, 8> Nodes;
  llvm::SmallSetVector<Term, 8> Variables;
  Nodes.insert(When);
  for (size_t Next = 0; Next < Nodes.size(); ++Next) {
    if (Nodes[Next]->Variable)
      Variables.insert(Nodes[Next]->Variable);
    for (const Decision::Edge &Edge : Nodes[Next]->Edges)
      Nodes.insert(Edge.Next);
  }
  return Variables;
}

bool isUntestedPackedRow(Term Pitch, int64_t Alignment, Condition When) {
  if (Pitch->Constant != 0 || Pitch->Monomials.size() != 1)
    return false;
  const auto &Row = Pitch->Monomials[0];
  const Atom *Width = Row.Factors[0];
  return Row.Factors.size() == 1 && Width->Kind == AtomKind::Symbol &&
         Width->Traits == Input && Row.Coefficient % 3 == 0 &&
         std::gcd(strideOf(Pitch), Alignment) * 4 <= Alignment &&
         llvm::none_of(variablesOf(When), [&](Term Tested) {
           AtomSet Unknowns;
           collectUnknowns(Tested, Unknowns);
           return Tested != Width->Self && Unknowns.contains(Width);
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

bool isBelowForLargeSizes(Algebra &Terms, Term Pitch, Term RowSize,
                          Condition When) {
  AtomSet OfRow;
  AtomSet OfBoth;
  collectUnknowns(RowSize, OfRow);
  collectUnknowns(RowSize, OfBoth);
  collectUnknowns(Pitch, OfBoth);
  auto IsFlag = [](const Atom *Each) {
    return Interval{0, 1}.contains(Each->Range);
  };
  constexpr std::array Sizes{4096.0, 5003.0, 30011.0};
  if (Terms.typical(Pitch)->isConstant() || OfRow.empty() ||
      llvm::any_of(OfBoth, [&](const Atom *Each) {
        return !IsFlag(Each) &&
               (!OfRow.contains(Each) ||
                static_cast<double>(Terms.bounds(Each->Self, When).High) <
                    Sizes[0]);
      }))
    return false;
  for (double Size : Sizes) {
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
