// Interval reasoning over terms and conditions.
#include "checker/symbolic/Algebra.h"
#include "checker/symbolic/Evaluator.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace ttidy::analysis {
namespace {

template <typename BoundsOfAtom>
Interval sumOfProducts(Term Value, BoundsOfAtom OfAtom) {
  Interval Total = Interval::exactly(std::max(Value->Constant, -Infinity));
  for (const Monomial &Part : Value->Monomials) {
    Interval Product = Interval::exactly(Part.Coefficient);
    for (const Atom *Factor : Part.Factors)
      Product = Product * OfAtom(Factor);
    Total = Total + Product;
  }
  return Total;
}

/// The bounds of \p Value, given what \p Known says of the atoms in it.
Interval refine(Term Value, llvm::function_ref<Interval(Term)> Known,
                unsigned Depth = limit::RefinementDepth) {
  return sumOfProducts(Value, [&](const Atom *Factor) {
    Interval Range = Factor->Range.meet(Known(Factor->Self));
    if (Depth > 0 && Factor->Kind >= AtomKind::Sum)
      Range = Range.meet(
          boundsOfFunction(Factor->Kind, refine(Factor->Left, Known, Depth - 1),
                           refine(Factor->Right, Known, Depth - 1)));
    return Range.isEmpty() ? Factor->Range : Range;
  });
}

/// Searches a diagram for a path to "true" whose tests agree with each other.
class PathSearch {
public:
  bool gaveUp() const { return Steps <= 0; }
  int64_t stepsTaken() const { return limit::FeasibilitySteps - Steps; }

  bool find(Condition Node) {
    if (!Node->Variable)
      return Node->Holds && hasSolutionsInSmallRanges();
    int64_t Low = -Infinity;
    for (const Decision::Edge &Edge : Node->Edges) {
      Interval Range{Low, Edge.High};
      Low = Edge.High == Infinity ? Infinity : Edge.High + 1;
      if (Edge.Next->isFalse() || --Steps <= 0)
        continue;
      Assumed[Node->Variable] = Range;
      const Atom *Only = Node->Variable->asAtom();
      bool IsCompound = !Only || Only->Kind >= AtomKind::Sum;
      if (IsCompound)
        Compounds.push_back(Node->Variable);
      Steps -=
          std::min<int64_t>(std::ssize(Compounds), limit::RelatedTests) / 4;
      bool Found = isConsistent() && find(Edge.Next);
      if (IsCompound)
        Compounds.pop_back();
      Assumed.erase(Node->Variable);
      if (Found)
        return true;
    }
    return false;
  }

private:
  /// What the tests say of an atom, or of the sum that it divides:
  /// `end == begin` settles `(end - begin) / 4`.
  Interval assumedOf(Term Part, bool IsTested) const {
    const Interval Own = IsTested ? Interval() : Assumed.lookup(Part);
    const Atom *Divided = Part->asAtom(AtomKind::Quotient);
    if (!Divided || Divided->Left->Monomials.size() != 2 ||
        Divided->Left->Constant != 0)
      return Own;
    llvm::ArrayRef<Monomial> Sum = Divided->Left->Monomials;
    const bool IsZero = llvm::any_of(Compounds, [&](Term Tested) {
      llvm::ArrayRef<Monomial> Other = Tested->Monomials;
      return Other.size() == 2 &&
             Other[0].Factors.data() == Sum[0].Factors.data() &&
             Other[1].Factors.data() == Sum[1].Factors.data() &&
             Other[0].Coefficient == -Other[1].Coefficient &&
             Sum[0].Coefficient == -Sum[1].Coefficient &&
             Assumed.lookup(Tested) == Interval::exactly(0);
    });
    return IsZero ? Interval::exactly(0) : Own;
  }

  bool isConsistent() const {
    // The newest tests are those of the fault; old ones rarely bear on it.
    return llvm::all_of(
        llvm::ArrayRef(Compounds).take_front(limit::RelatedTests), [&](Term V) {
          auto OfParts = [&](Term Part) {
            return assumedOf(Part, /*IsTested=*/Part == V);
          };
          return !refine(V, OfParts).meet(Assumed.lookup(V)).isEmpty();
        });
  }

  /// Intervals don't relate `i % 50` to `i % 2`; trying each `i` does.
  bool hasSolutionsInSmallRanges() const {
    llvm::MapVector<const Atom *, llvm::SmallVector<Term, 2>> TestsOf;
    for (Term Tested :
         llvm::ArrayRef(Compounds).take_front(limit::RelatedTests)) {
      AtomSet Unknowns;
      if (Tested->has(Lost) && !Tested->has(Varies | HasSelect))
        collectUnknowns(Tested, Unknowns);
      if (Unknowns.size() == 1)
        TestsOf[Unknowns[0]].push_back(Tested);
    }
    return llvm::all_of(TestsOf, [&](const auto &Entry) {
      const auto &[Unknown, Tests] = Entry;
      Interval Range = Unknown->Range.meet(Assumed.lookup(Unknown->Self));
      if (!Range.isBounded() || Range.High - limit::TriedValues > Range.Low)
        return true;
      Evaluator Values;
      for (int64_t Each = Range.Low; Each <= Range.High; ++Each) {
        Values.assign(Unknown, static_cast<double>(Each));
        if (llvm::all_of(Tests, [&](Term Tested) {
              std::optional<double> Is = Values.value(Tested);
              return !Is || Assumed.lookup(Tested).contains(
                                Interval::exactly(static_cast<int64_t>(*Is)));
            }))
          return true;
      }
      return false;
    });
  }

  llvm::DenseMap<Term, Interval> Assumed;
  llvm::SmallVector<Term> Compounds;
  int64_t Steps = limit::FeasibilitySteps;
};

} // namespace

Interval boundsOfFunction(AtomKind Kind, Interval A, Interval B) {
  bool AreNatural = A.Low >= 0 && B.Low >= 0;
  bool IsExact = Kind == AtomKind::Quotient || Kind == AtomKind::Remainder ||
                 (Kind >= AtomKind::BitAnd && Kind <= AtomKind::PowerOfTwo);
  if (IsExact && A.isPoint() && B.isPoint())
    if (auto Result = compute(Kind, static_cast<double>(A.Low),
                              static_cast<double>(B.Low)))
      return Interval::exactly(static_cast<int64_t>(*Result));
  switch (Kind) {
  case AtomKind::Sum:
    return A + B;
  case AtomKind::Product:
    return A * B;
  case AtomKind::Quotient:
    if (B.isPoint() && B.Low > 0)
      return {A.Low == -Infinity ? A.Low : floorDivide(A.Low, B.Low),
              A.High == Infinity ? A.High : floorDivide(A.High, B.Low)};
    return A.Low >= 0 ? Interval{0, A.High} : Interval();
  case AtomKind::Remainder:
    return {0, std::min(B.High > 0 && B.High < Infinity ? B.High - 1 : Infinity,
                        A.Low >= 0 ? A.High : Infinity)};
  case AtomKind::BitAnd:
    if (A.Low < 0 && B.Low < 0)
      return {};
    return {0, std::min(A.Low >= 0 ? A.High : Infinity,
                        B.Low >= 0 ? B.High : Infinity)};
  case AtomKind::BitOr:
  case AtomKind::BitXor:
    if (!AreNatural)
      return {};
    return {Kind == AtomKind::BitOr ? std::max(A.Low, B.Low) : 0,
            static_cast<int64_t>(llvm::NextPowerOf2(static_cast<uint64_t>(
                                     std::max(A.High, B.High))) -
                                 1)};
  case AtomKind::PowerOfTwo:
    return Interval::atLeast(1);
  case AtomKind::Minimum:
    return {std::min(A.Low, B.Low), std::min(A.High, B.High)};
  case AtomKind::Maximum:
    return {std::max(A.Low, B.Low), std::max(A.High, B.High)};
  case AtomKind::Floor:
    return A;
  case AtomKind::SquareRoot:
    return Interval::atLeast(0);
  case AtomKind::IsNegative:
  case AtomKind::IsZero:
    return {0, 1};
  default:
    return {};
  }
}

Interval Algebra::bounds(Term Value) {
  return sumOfProducts(Value, [](const Atom *Factor) { return Factor->Range; });
}

Interval Algebra::project(Condition Path, Term Variable) {
  if (Variable->Level == 0 || Path->level() < Variable->Level)
    return {};
  Interval Result{1, 0};
  llvm::SmallDenseSet<Condition, 16> Seen;
  llvm::SmallVector<Condition> Open{Path};
  while (!Open.empty() && Result != Interval()) {
    Condition Node = Open.pop_back_val();
    if (Node->isFalse() || !Seen.insert(Node).second)
      continue;
    if (Node->level() < Variable->Level) {
      Result = {};
      break;
    }
    // A path mostly extends one that was asked about before.
    if (auto Known = Node->IsProjected ? Projections.find({Node, Variable})
                                       : Projections.end();
        Known != Projections.end()) {
      Result = Result.hull(Known->second);
      continue;
    }
    int64_t Low = -Infinity;
    for (const Decision::Edge &Edge : Node->Edges) {
      if (Node->Variable != Variable)
        Open.push_back(Edge.Next);
      else if (!Edge.Next->isFalse())
        Result = Result.hull({Low, Edge.High});
      Low = Edge.High == Infinity ? Infinity : Edge.High + 1;
    }
  }
  constexpr size_t WorthKeeping = 12;
  if (Seen.size() >= WorthKeeping) {
    Path->IsProjected = true;
    Projections[{Path, Variable}] = Result;
  }
  return Result;
}

Interval Algebra::bounds(Term Value, Condition Path) {
  if (Value->isConstant())
    return bounds(Value);
  Interval Range =
      refine(Value, [&](Term Part) { return project(Path, Part); });
  auto [Variable, Scale] = lowestTerms(Value);
  Interval Tested = (project(Path, Variable) * Interval::exactly(Scale)) +
                    Interval::exactly(Value->Constant);
  return Range.meet(Tested).isEmpty() ? Range : Range.meet(Tested);
}

Interval Algebra::boundsAsSizes(Term Value, Condition Path, unsigned Except) {
  if (Value->isConstant())
    return bounds(Value);
  Interval Known = bounds(Value, Path);
  Interval Assumed = refine(Value, [&](Term Part) {
    Interval Tested = project(Path, Part).meet(bounds(Part));
    const Atom *Only = Part->asAtom();
    if (Only->has(Except) || !Only->has(AnyUnknown) ||
        (Tested.Low != -Infinity &&
         (Tested.Low != 0 || Tested.High != Infinity)))
      return Tested;
    bool IsSize = !Only->has(Varies) && Only->Kind < AtomKind::Select;
    Interval Natural = Tested.meet(Interval::atLeast(IsSize ? 1 : 0));
    // A function's operands tell its sign.
    return Natural.isEmpty() || Only->Kind >= AtomKind::Sum ? Tested : Natural;
  });
  return Known.meet(Assumed).isEmpty() ? Known : Known.meet(Assumed);
}

Answer Algebra::feasibility(Condition Path) {
  if (isExhausted())
    return Answer::Unknown;
  auto [Known, IsNew] = Feasibilities.try_emplace(Path, Answer::Yes);
  if (!IsNew)
    return Known->second;
  PathSearch Search;
  if (!Search.find(Path))
    Known->second = Search.gaveUp() ? Answer::Unknown : Answer::No;
  addWork(Search.stepsTaken());
  return Known->second;
}

} // namespace ttidy::analysis
