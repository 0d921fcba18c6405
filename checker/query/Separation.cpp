#include "checker/query/Separation.h"
#include "checker/query/AccessKey.h"
#include <numeric>

namespace ttidy::analysis {
namespace {

/// A range of bytes, or one row or layer, for each thread that passes Guard.
struct Extent {
  const Launch &In;
  Term Start;
  int64_t Size;
  Condition Guard;
};

/// Terms that are at most 0 wherever \p Guard holds.
llvm::SmallVector<Term> factsOf(Algebra &Terms, const Launch &In,
                                Condition Guard) {
  llvm::SmallSetVector<Condition, 16> Nodes;
  llvm::SmallSetVector<Term, 8> Variables;
  Nodes.insert(Guard);
  for (size_t Next = 0; Next < Nodes.size(); ++Next) {
    Condition Node = Nodes[Next];
    if (!Node->has(Varies))
      continue;
    if (Node->Variable->has(Varies))
      Variables.insert(Node->Variable);
    for (const Decision::Edge &Edge : Node->Edges)
      Nodes.insert(Edge.Next);
  }
  llvm::SmallVector<Term> Facts;
  for (Term Variable : Variables) {
    Interval Range = Terms.bounds(Variable, Guard);
    Interval Anyway = Terms.bounds(Variable);
    if (Range.High < Anyway.High)
      Facts.push_back(Terms.add(Variable, -Range.High));
    if (Range.Low > Anyway.Low)
      Facts.push_back(Terms.add(Terms.multiply(Variable, -1), Range.Low));
  }
  for (auto [Index, Count] : llvm::zip(In.Indices, In.Extents))
    if (Index && !Count->isConstant())
      Facts.push_back(Terms.add(Terms.subtract(Index, Count), 1));
  return Facts;
}

/// A term at least as large as \p Value, without one of the indices in \p Fact:
/// `y * w + x` and `x - w + 1 <= 0` give `y * w + w - 1`.
Term eliminate(Algebra &Terms, Term Value, Term Fact, Condition Guard) {
  for (const Monomial &Part : Fact->Monomials) {
    const Atom *Pivot = Part.Factors[0];
    if (Part.Factors.size() != 1 || !Pivot->has(Varies) ||
        std::abs(Part.Coefficient) != 1)
      continue;
    Term With = Terms.filter(Value, [&](const Monomial &Each) {
      return llvm::count(Each.Factors, Pivot) == 1;
    });
    Term Scale = Terms.multiply(
        Terms.apply(AtomKind::Quotient, With, Pivot->Self), Part.Coefficient);
    if (!With->is(0) && !Scale->has(Varies) &&
        Terms.boundsAsSizes(Scale, Guard).Low >= 0)
      return Terms.subtract(Value, Terms.multiply(Scale, Fact));
  }
  return Value;
}

Term varyingPart(Algebra &Terms, Term Value) {
  return Terms.subtract(Value, Terms.uniformPart(Value));
}

/// Whether all of \p Low lies below the uniform start of \p High, and none of
/// High does.
bool liesBelow(Algebra &Terms, const Extent &Low, const Extent &High) {
  Term Uniform = Terms.uniformPart(High.Start);
  int64_t Least =
      Terms.boundsAsSizes(varyingPart(Terms, High.Start), High.Guard).Low;
  return Least != -Infinity &&
         isNeverPositive(
             Terms,
             Terms.add(Terms.subtract(Low.Start, Uniform), Low.Size - Least),
             Low.In, Low.Guard);
}

bool areApart(Algebra &Terms, const Extent &A, const Extent &B, bool CountUp) {
  for (Term Origin : {Terms.uniformPart(A.Start), Terms.uniformPart(B.Start)}) {
    auto Covered = [&](const Extent &Of) {
      return Terms.bounds(Terms.subtract(Of.Start, Origin), Of.Guard) +
             Interval{0, Of.Size - 1};
    };
    if (Covered(A).meet(Covered(B)).isEmpty())
      return true;
  }
  // Interleaved fields, or even and odd elements.
  Term Shift =
      Terms.subtract(Terms.uniformPart(A.Start), Terms.uniformPart(B.Start));
  int64_t Stride = std::gcd(std::gcd(strideOf(varyingPart(Terms, A.Start)),
                                     strideOf(varyingPart(Terms, B.Start))),
                            strideOf(Shift));
  if (int64_t Phase = Stride ? floorModulo(Shift->Constant, Stride) : -1;
      Phase >= B.Size && Phase + A.Size <= Stride)
    return true;
  return CountUp && (liesBelow(Terms, A, B) || liesBelow(Terms, B, A));
}

} // namespace

bool isNeverPositive(Algebra &Terms, Term Value, const Launch &In,
                     Condition Guard) {
  // An unknown is a size, but may still be 0 where that is the worse case.
  auto Holds = [&](Term Each) {
    return Terms.bounds(Each, Guard).High <= 0 ||
           (Each->Constant <= 0 &&
            Terms.boundsAsSizes(Terms.withoutConstant(Each), Guard).High <= 0);
  };
  if (Holds(Value))
    return true;
  Value = Terms.typical(Value);
  for (Term Fact : factsOf(Terms, In, Guard)) {
    Value = eliminate(Terms, Value, Fact, Guard);
    if (Holds(Value))
      return true;
  }
  return false;
}

bool areApart(Algebra &Terms, Condition When, const GuardedAccess &Write,
              const GuardedAccess &Read, bool CountUp) {
  Condition Writes = Terms.both(Write.Of->When, When);
  Condition Reads = Terms.both(Read.Of->When, When);
  const bool AreInArray = Write.Of->Texture && Read.Of->Texture &&
                          Write.Of->Texture->Shape == Layout::Array;
  for (size_t Axis = 1; AreInArray && Axis < 3; ++Axis)
    if (areApart(Terms, {*Write.In, Write.Of->Texels[Axis], 1, Writes},
                 {*Read.In, Read.Of->Texels[Axis], 1, Reads}, CountUp))
      return true;
  if (mayHaveSmallerTexels(*Read.Of, *Write.Of))
    return false;
  // A surface counts x in bytes.
  if (AreInArray &&
      areApart(Terms, {*Write.In, Write.Of->Texels[0], Write.Of->Size, Writes},
               {*Read.In,
                Terms.multiply(
                    Read.Of->Texels[0],
                    Read.Of->Kind == AccessKind::Fetch ? Read.Of->Size : 1),
                Read.Of->Size, Reads},
               CountUp))
    return true;
  return areApart(Terms, {*Write.In, Write.Offset, Write.Of->Size, Writes},
                  {*Read.In, Read.Offset, Read.Of->Size, Reads}, CountUp);
}

Term withoutData(Algebra &Terms, Term Offset) {
  return Terms.add(Terms.filter(Offset,
                                [](const Monomial &Part) {
                                  return llvm::none_of(
                                      Part.Factors,
                                      [](auto *F) { return F->has(Data); });
                                }),
                   Offset->Constant);
}

} // namespace ttidy::analysis
