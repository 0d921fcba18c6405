// Operations that leave the ring: division, bits, rounding and slicing.
#include "checker/symbolic/Algebra.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

namespace ttidy::analysis {
namespace {

/// Rotations of up to this many buffers are kept exact.
constexpr int64_t SmallModulus = 4;

bool isRealFunction(AtomKind Kind, Term A, Term B) {
  if (Kind == AtomKind::Ratio || Kind == AtomKind::SquareRoot)
    return true;
  return llvm::is_contained({AtomKind::Sum, AtomKind::Product,
                             AtomKind::Minimum, AtomKind::Maximum},
                            Kind) &&
         (A->IsReal || B->IsReal);
}

/// Whether \p Value is one of a few constants, as flags and parities are.
bool isEnumerable(Term Value, unsigned Depth = limit::RefinementDepth) {
  if (Value->isConstant())
    return true;
  const Atom *Select = Value->asAtom(AtomKind::Select);
  return Select && Depth > 0 && isEnumerable(Select->Left, Depth - 1) &&
         isEnumerable(Select->Right, Depth - 1);
}

} // namespace

Term Algebra::function(AtomKind Kind, Term A, Term B) {
  Atom Result;
  Result.Kind = Kind;
  Result.Left = A;
  Result.Right = B;
  Result.absorb(*A);
  Result.absorb(*B);
  Result.IsReal = isRealFunction(Kind, A, B);
  Result.Range = boundsOfFunction(Kind, bounds(A), bounds(B));
  if (Result.Range.isPoint())
    return constant(Result.Range.Low);
  return makeOnce(Result);
}

Term Algebra::quotient(Term A, Term B) {
  if (A == B)
    return constant(1);
  if (!B->isConstant()) {
    const Atom *Divisor = B->asAtom();
    auto HasDivisor = [&](const Monomial &Part) {
      return llvm::count(Part.Factors, Divisor) == 1;
    };
    if (Divisor && A->Constant == 0 && llvm::all_of(A->Monomials, HasDivisor))
      return rebuild(A, [&](const Atom *Factor) {
        return Factor == Divisor ? constant(1) : Factor->Self;
      });
    return function(AtomKind::Quotient, A, B);
  }
  int64_t Divisor = B->Constant;
  if (Divisor <= 0)
    return function(AtomKind::Quotient, A, B);
  llvm::SmallVector<Monomial, 8> Whole;
  llvm::SmallVector<Monomial, 8> Rest;
  for (const Monomial &Part : A->Monomials) {
    if (Part.Coefficient % Divisor == 0)
      Whole.push_back({Part.Coefficient / Divisor, Part.Factors});
    else
      Rest.push_back(Part);
  }
  Term Exact = intern(floorDivide(A->Constant, Divisor), Whole);
  if (Rest.empty())
    return Exact;
  return add(Exact,
             function(AtomKind::Quotient,
                      intern(floorModulo(A->Constant, Divisor), Rest), B));
}

Term Algebra::remainder(Term A, Term B) {
  if (A == B)
    return constant(0);
  // The first steps around a ring say when it wraps, which a path can decide.
  if (!B->isConstant() && !A->has(Varies) && !B->has(Varies)) {
    Term Result = function(AtomKind::Remainder, A, B);
    for (const Case &Each : cases(A, &True, limit::Cases))
      if (Interval{0, SmallModulus}.contains(bounds(Each.Value)))
        Result = select(
            both(Each.When, less(Each.Value, B)), Each.Value,
            select(both(Each.When, equal(Each.Value, B)), constant(0), Result));
    return Result;
  }
  if (!B->isConstant() || B->Constant <= 0)
    return function(AtomKind::Remainder, A, B);
  int64_t Modulus = B->Constant;
  if (Interval{0, Modulus - 1}.contains(bounds(A)))
    return A;
  llvm::SmallVector<Monomial, 8> Rest;
  for (const Monomial &Part : A->Monomials)
    if (strideOf(intern(0, Part)) % Modulus != 0)
      Rest.push_back({Modulus <= SmallModulus
                          ? floorModulo(Part.Coefficient, Modulus)
                          : Part.Coefficient,
                      Part.Factors});
  int64_t Shift = floorModulo(A->Constant, Modulus);
  if (Rest.empty())
    return constant(Shift);
  if (Modulus > SmallModulus || Shift == 0)
    return function(AtomKind::Remainder, intern(Shift, Rest), B);
  // `(i + 1) % 3` is said in terms of `i % 3`, so that the two stay related.
  Term Phase = remainder(intern(0, Rest), B);
  if (Modulus == 2)
    return subtract(constant(1), Phase);
  return select(isIn(Phase, Interval::atMost(Modulus - Shift - 1)),
                add(Phase, Shift), add(Phase, Shift - Modulus));
}

Term Algebra::bitwise(AtomKind Kind, Term A, Term B) {
  if (A->isConstant())
    std::swap(A, B);
  if (B->is(0))
    return Kind == AtomKind::BitAnd ? B : A;
  if (A == B)
    return Kind == AtomKind::BitXor ? constant(0) : A;
  if (!B->isConstant())
    return A->Id < B->Id ? function(Kind, A, B) : function(Kind, B, A);
  auto Mask = static_cast<uint64_t>(B->Constant);
  if (Kind == AtomKind::BitXor && Mask == 1 &&
      Interval{0, 1}.contains(bounds(A)))
    return subtract(B, A);
  if (Kind != AtomKind::BitAnd)
    return function(Kind, A, B);
  if (llvm::isMask_64(Mask) && Mask < (1ULL << 62))
    return remainder(A, add(B, 1));
  // `x & 4` and `x >> 2 & 1` test one thing.
  if (llvm::isShiftedMask_64(Mask) && Mask < (1ULL << 16) && !pointerBase(A)) {
    const int64_t Lowest = B->Constant & -B->Constant;
    return multiply(remainder(quotient(A, constant(Lowest)),
                              constant((B->Constant / Lowest) + 1)),
                    Lowest);
  }
  if (!llvm::isMask_64(~Mask) || ~Mask >= (1ULL << 62))
    return function(Kind, A, B);
  Term Grain = constant(static_cast<int64_t>(~Mask) + 1);
  // A pointer must keep its base in sight; a number shows its factor.
  if (pointerBase(A))
    return subtract(A, remainder(A, Grain));
  return multiply(quotient(A, Grain), Grain);
}

Term Algebra::floor(Term A) {
  if (!A->IsReal)
    return A;
  Term Reals = filter(A, [](const Monomial &Part) {
    return llvm::any_of(Part.Factors, [](const Atom *F) { return F->IsReal; });
  });
  Term Whole = subtract(A, Reals);
  if (auto Number = asNumber(Reals))
    if (auto Rounded = compute(AtomKind::Floor, *Number, 0))
      return add(Whole, number(*Rounded));
  return add(Whole, function(AtomKind::Floor, Reals, constant(0)));
}

Term Algebra::distribute(AtomKind Kind, Term A, Term B) {
  if (const Atom *Select = A->asAtom(AtomKind::Select))
    return select(Select->When, apply(Kind, Select->Left, B),
                  apply(Kind, Select->Right, B));
  const Atom *Select = B->asAtom();
  return select(Select->When, apply(Kind, A, Select->Left),
                apply(Kind, A, Select->Right));
}

Term Algebra::apply(AtomKind Kind, Term A, Term B) {
  if (!B)
    B = constant(0);
  if (auto X = asNumber(A), Y = asNumber(B); X && Y) {
    if (auto Result = compute(Kind, *X, *Y))
      return number(*Result);
    return function(Kind, A, B);
  }
  if (isEnumerable(A) && isEnumerable(B))
    return distribute(Kind, A, B);
  switch (Kind) {
  case AtomKind::Sum:
    return add(A, B);
  case AtomKind::Product:
    return multiply(A, B);
  case AtomKind::Quotient:
    return quotient(A, B);
  case AtomKind::Remainder:
    return remainder(A, B);
  case AtomKind::Ratio:
    return B->is(1) ? A : function(Kind, A, B);
  case AtomKind::BitAnd:
  case AtomKind::BitOr:
  case AtomKind::BitXor:
    return bitwise(Kind, A, B);
  case AtomKind::Floor:
    return floor(A);
  case AtomKind::Minimum:
  case AtomKind::Maximum: {
    Interval Gap = bounds(subtract(A, B));
    if (Gap.High <= 0 || Gap.Low >= 0)
      return (Gap.High <= 0) == (Kind == AtomKind::Minimum) ? A : B;
    return A->Id < B->Id ? function(Kind, A, B) : function(Kind, B, A);
  }
  default:
    return function(Kind, A, B);
  }
}

Term Algebra::content(Term Whole, Term Offset, int64_t Size, bool IsReal) {
  if (Whole->is(0))
    return Whole;
  if (Whole->isConstant() && Offset->isConstant() && !IsReal &&
      Offset->Constant >= 0 && Size < 8 && Offset->Constant + Size <= 8)
    return constant(static_cast<int64_t>(
        (static_cast<uint64_t>(Whole->Constant) >> (8 * Offset->Constant)) &
        llvm::maskTrailingOnes<uint64_t>(static_cast<unsigned>(8 * Size))));
  if (const Atom *Outer = Whole->asAtom(AtomKind::Content))
    return content(Outer->Left, add(Outer->Right, Offset), Size, IsReal);
  // Only a shallow select is entered: a deep one could take exponential time.
  if (const Atom *Select = Whole->asAtom(AtomKind::Select);
      Select && Select->Payload <= limit::SimplifiedSelects)
    return select(Select->When, content(Select->Left, Offset, Size, IsReal),
                  content(Select->Right, Offset, Size, IsReal));
  Atom Part;
  Part.Kind = AtomKind::Content;
  Part.Left = Whole;
  Part.Right = Offset;
  Part.Payload = Size;
  Part.IsReal = IsReal;
  Part.absorb(*Whole);
  Part.absorb(*Offset);
  if (Part.has(Varies))
    Part.Traits |= Data;
  if (!Part.has(AnyUnknown))
    Part.Traits |= Lost;
  return makeOnce(Part);
}

Term Algebra::substitute(Term Value,
                         llvm::function_ref<Term(const Atom *)> Replace) {
  llvm::DenseMap<const Atom *, Term> Done;
  auto Walk = [&](auto &Self, Term Part, unsigned Depth) -> Term {
    return rebuild(Part, [&](const Atom *Factor) {
      if (Term Known = Done.lookup(Factor))
        return Known;
      Term Result = Replace(Factor);
      if (!Result && Factor->Left && Depth < limit::RewriteDepth) {
        Term Left = Self(Self, Factor->Left, Depth + 1);
        Term Right = Self(Self, Factor->Right, Depth + 1);
        if (Left == Factor->Left && Right == Factor->Right)
          Result = Factor->Self;
        else if (Factor->Kind == AtomKind::Select)
          Result = select(Factor->When, Left, Right);
        else if (Factor->Kind == AtomKind::Content)
          Result = content(Left, Right, Factor->Payload, Factor->IsReal);
        else
          Result = apply(Factor->Kind, Left, Right);
      }
      return Done[Factor] = Result ? Result : Factor->Self;
    });
  };
  return Walk(Walk, Value, 0);
}

Term Algebra::typical(Term Value) {
  return substitute(Value, [](const Atom *Part) { return Part->Typical; });
}

} // namespace ttidy::analysis
