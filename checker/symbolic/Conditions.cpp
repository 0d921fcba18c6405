// Boolean operations on interval decision diagrams. The youngest variable is
// on top, so that a branch extends its path's condition in constant time.
#include "checker/symbolic/Algebra.h"

namespace ttidy::analysis {
namespace {

/// Visits the intervals of the top variable on which neither node changes.
template <typename Visitor>
Term forEachInterval(Condition A, Condition B, Visitor Visit) {
  Term Top = A->level() >= B->level() ? A->Variable : B->Variable;
  Decision::Edge WholeA{Infinity, A};
  Decision::Edge WholeB{Infinity, B};
  const Decision::Edge *X = A->Variable == Top ? A->Edges.data() : &WholeA;
  const Decision::Edge *Y = B->Variable == Top ? B->Edges.data() : &WholeB;
  while (true) {
    int64_t High = std::min(X->High, Y->High);
    Visit(High, X->Next, Y->Next);
    if (High == Infinity)
      return Top;
    X += X->High == High ? 1 : 0;
    Y += Y->High == High ? 1 : 0;
  }
}

} // namespace

Condition Algebra::decide(Term Variable, Edges &Branches) {
  size_t Last = 0;
  for (const Decision::Edge &Edge : llvm::ArrayRef(Branches).drop_front()) {
    if (Edge.Next != Branches[Last].Next)
      ++Last;
    Branches[Last] = Edge;
  }
  Branches.truncate(Last + 1);
  if (Branches.size() == 1)
    return Branches.front().Next;
  Branches.back().High = Infinity;
  uint32_t Hash = mix(0, 0, Variable);
  Condition Youngest = Branches.front().Next;
  for (const Decision::Edge &Edge : Branches) {
    Hash = mix(Hash, Edge.High, Edge.Next);
    if (Edge.Next->Id > Youngest->Id)
      Youngest = Edge.Next;
  }
  Condition &Latest =
      Youngest->Variable ? Youngest->LatestParent : Variable->LatestTest;
  if (Condition Known = Decisions.find(Latest, Hash, [&](const Decision &Each) {
        return Each.Variable == Variable &&
               Each.Edges == llvm::ArrayRef(Branches);
      }))
    return Known;
  if (Variable->Level == 0)
    Variable->Level = ++NextLevel;
  auto *Fresh = new (Arena) Decision;
  Fresh->Variable = Variable;
  Fresh->Id = ++NextDecision;
  Fresh->Edges = llvm::ArrayRef(Branches).copy(Arena);
  Fresh->absorb(*Variable);
  unsigned Tests = 1;
  for (const Decision::Edge &Edge : Branches) {
    Fresh->absorb(*Edge.Next);
    Tests += Edge.Next->Tests;
  }
  Fresh->Tests = static_cast<uint16_t>(std::min(Tests, 1000U));
  return Decisions.add(Latest, Hash, Fresh);
}

Condition Algebra::combine(Condition A, Condition B, bool IsAnd) {
  if (!A->Variable)
    return A->Holds == IsAnd ? B : A;
  if (!B->Variable)
    return B->Holds == IsAnd ? A : B;
  if (A == B)
    return A;
  if (A->Negation == B)
    return IsAnd ? &False : &True;
  const Operation Asked{{},
                        IsAnd ? Operation::And : Operation::Or,
                        A->Id > B->Id ? A : B,
                        A->Id > B->Id ? B : A};
  if (const auto *Known = recall<Decision>(Asked))
    return Known;
  if (++WorkDone >= WorkLimit)
    return &False;
  Edges Branches;
  Term Top = forEachInterval(A, B, [&](int64_t High, Condition X, Condition Y) {
    Branches.push_back({High, combine(X, Y, IsAnd)});
  });
  return isExhausted() ? &False : remember(Asked, decide(Top, Branches));
}

Condition Algebra::both(Condition A, Condition B) {
  return combine(A, B, /*IsAnd=*/true);
}

Condition Algebra::either(Condition A, Condition B) {
  return combine(A, B, /*IsAnd=*/false);
}

Condition Algebra::negate(Condition A) {
  if (!A->Negation) {
    Edges Branches;
    for (const Decision::Edge &Edge : A->Edges)
      Branches.push_back({Edge.High, negate(Edge.Next)});
    A->Negation = decide(A->Variable, Branches);
    A->Negation->Negation = A;
  }
  return A->Negation;
}

Condition Algebra::anyBranch(Condition A) {
  Condition Any = &False;
  for (const Decision::Edge &Edge : A->Edges)
    Any = either(Any, Edge.Next);
  return Any;
}

// Coudert and Madre's "restrict".
Condition Algebra::given(Condition A, Condition Care) {
  if (!A->Variable || !Care->Variable)
    return A;
  if (A == Care)
    return &True;
  const Operation Asked = A->Id > Care->Id
                              ? Operation{{}, Operation::Given, A, Care}
                              : Operation{{}, Operation::GivenAsCare, Care, A};
  if (const auto *Known = recall<Decision>(Asked))
    return Known;
  if (++WorkDone >= WorkLimit)
    return A;
  Condition Result = nullptr;
  if (Care->level() > A->level()) {
    Result = given(A, anyBranch(Care));
  } else {
    // An interval that Care rules out joins its neighbour.
    Edges Branches;
    forEachInterval(A, Care, [&](int64_t High, Condition X, Condition Y) {
      if (!Y->isFalse())
        Branches.push_back({High, given(X, Y)});
    });
    Result = decide(A->Variable, Branches);
  }
  return isExhausted() ? A : remember(Asked, Result);
}

Condition Algebra::forSome(Condition A, unsigned Traits) {
  if (!A->has(Traits))
    return A;
  if (Condition Known = Quantified.lookup({A, Traits}))
    return Known;
  Edges Branches;
  Condition Any = &False;
  for (const Decision::Edge &Edge : A->Edges) {
    Branches.push_back({Edge.High, forSome(Edge.Next, Traits)});
    if (A->Variable->has(Traits))
      Any = either(Any, Branches.back().Next);
  }
  if (!A->Variable->has(Traits))
    Any = decide(A->Variable, Branches);
  return isExhausted() ? &False : Quantified[{A, Traits}] = Any;
}

} // namespace ttidy::analysis
