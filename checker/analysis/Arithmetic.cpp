#include "checker/analysis/Arithmetic.h"
#include "checker/ir/Folding.h"

namespace ttidy::analysis {
namespace {

using ir::Operator;
using ir::TypeKind;

bool isInteger(ir::Type Ty) {
  return Ty.Kind == TypeKind::Signed || Ty.Kind == TypeKind::Unsigned;
}

int64_t wrap(int64_t Value, ir::Type Ty) {
  return isInteger(Ty) ? ir::wrapTo(Value, Ty) : Value;
}

Interval rangeOf(ir::Type Ty) {
  if (Ty.Kind == TypeKind::Bool)
    return {0, 1};
  if (Ty.Kind != TypeKind::Unsigned)
    return {};
  return {0,
          Ty.Size > 0 && Ty.Size < 4 ? (1LL << (8 * Ty.Size)) - 1 : Infinity};
}

/// `i + 0xffffffffu` means `i - 1`, and `i & 0xffffff00u` rounds down.
Term asSigned(Algebra &Terms, Term Value, ir::Type Ty) {
  if (Value->isConstant() && Ty.Kind == TypeKind::Unsigned && Ty.Size == 4)
    return Terms.constant(wrap(Value->Constant, IntType));
  return Value;
}

Term truncate(Algebra &Terms, Term Real) {
  if (std::optional<double> Number = asNumber(Real); Number && *Number < 0)
    return Terms.multiply(Terms.apply(AtomKind::Floor, Terms.number(-*Number)),
                          -1);
  return Terms.apply(AtomKind::Floor, Real);
}

Term reinterpret(Algebra &Terms, Term Bytes, ir::Type Ty, unsigned Depth) {
  if (Bytes->isConstant())
    return Terms.constant(wrap(Bytes->Constant, Ty));
  bool WantsReal = Ty.Kind == TypeKind::Float;
  const Atom *Only = Bytes->asAtom();
  if (Only && Only->Kind == AtomKind::Select && Depth > 0 &&
      Only->has(AnyUnknown) &&
      (Ty.Kind == TypeKind::Pointer || WantsReal != Only->IsReal)) {
    Term Then = reinterpret(Terms, Only->Left, Ty, Depth - 1);
    Term Result = Terms.select(Only->When, Then,
                               reinterpret(Terms, Only->Right, Ty, Depth - 1));
    if (const Atom *Select = Result->asAtom(AtomKind::Select))
      Select->IsPointer |= Ty.Kind == TypeKind::Pointer;
    return Result;
  }
  bool IsRaw = Only && Only->Kind == AtomKind::Content;
  if (IsRaw ? WantsReal != Only->IsReal : Bytes->IsReal && !WantsReal) {
    Bytes = Terms.content(Bytes, Terms.constant(0),
                          static_cast<int64_t>(Ty.Size), WantsReal);
    Only = Bytes->asAtom();
  }
  if (Only &&
      (Only->Kind == AtomKind::Content || Only->Kind == AtomKind::Symbol)) {
    Only->IsPointer |= Ty.Kind == TypeKind::Pointer;
    if (Interval Narrowed = Only->Range.meet(rangeOf(Ty)); !Narrowed.isEmpty())
      Only->Range = Narrowed;
  }
  return Bytes;
}

} // namespace

Term binary(Algebra &Terms, Operator Op, ir::Type Ty, Term A, Term B) {
  bool IsReal = Ty.Kind == TypeKind::Float;
  if (!IsReal && A->isConstant() && B->isConstant()) {
    std::optional<int64_t> Result = ir::foldIntegers(
        Op, A->Constant, B->Constant, Ty.Kind == TypeKind::Signed);
    return Result ? Terms.constant(wrap(*Result, Ty)) : Terms.symbol(Lost);
  }
  auto Power = [&] { return Terms.apply(AtomKind::PowerOfTwo, B); };
  Term X = asSigned(Terms, A, Ty);
  Term Y = asSigned(Terms, B, Ty);
  switch (Op) {
  case Operator::Add:
    return Terms.add(X, Y);
  case Operator::Sub:
    return Terms.subtract(X, Y);
  case Operator::Mul:
    return Terms.multiply(X, Y);
  case Operator::Div:
    return Terms.apply(IsReal ? AtomKind::Ratio : AtomKind::Quotient, A, B);
  case Operator::Rem:
    return Terms.apply(AtomKind::Remainder, A, B);
  case Operator::Shl:
    return Terms.multiply(A, Power());
  case Operator::Shr:
    return Terms.apply(AtomKind::Quotient, A, Power());
  case Operator::And:
    return Terms.apply(AtomKind::BitAnd, X, Y);
  case Operator::Or:
    return Terms.apply(AtomKind::BitOr, A, B);
  default:
    return Terms.apply(AtomKind::BitXor, A, B);
  }
}

Condition compare(Algebra &Terms, Operator Op, ir::Type Ty, Term A, Term B) {
  if (Op == Operator::Equal)
    return Terms.equal(A, B);
  if (Op == Operator::NotEqual)
    return Terms.negate(Terms.equal(A, B));
  if (Op == Operator::Greater || Op == Operator::LessEqual)
    std::swap(A, B);
  // A 64-bit unsigned constant with its top bit set is held as a negative one.
  auto IsHuge = [&](Term Value) {
    return Ty.Kind == TypeKind::Unsigned && Value->isConstant() &&
           (Value->Constant < 0 || Value->Constant > (1LL << 56));
  };
  Condition Less = Terms.less(A, B);
  if (IsHuge(A) != IsHuge(B))
    Less = IsHuge(B) ? Terms.always() : Terms.never();
  else if (IsHuge(A))
    Less =
        static_cast<uint64_t>(A->Constant) < static_cast<uint64_t>(B->Constant)
            ? Terms.always()
            : Terms.never();
  return Op == Operator::Less || Op == Operator::Greater ? Less
                                                         : Terms.negate(Less);
}

Term convert(Algebra &Terms, Term Value, ir::Type From, ir::Type To) {
  if (To.Kind == TypeKind::Bool)
    return Terms.truth(Terms.isNonZero(Value));
  if (To.Kind == TypeKind::Pointer)
    return reinterpret(Terms, Value, To);
  if (!isInteger(To))
    return Value;
  if (From.Kind == TypeKind::Float)
    Value = truncate(Terms, Value);
  if (Value->isConstant())
    return Terms.constant(wrap(Value->Constant, To));
  if (To.Size > 0 && To.Size < 4 && To.Size < From.Size &&
      To.Kind == TypeKind::Unsigned)
    return Terms.apply(AtomKind::Remainder, Value,
                       Terms.constant(1LL << (8 * To.Size)));
  return Value;
}

Term reinterpret(Algebra &Terms, Term Bytes, ir::Type Ty) {
  return reinterpret(Terms, Bytes, Ty, /*Depth=*/5);
}

Term unknownOf(Algebra &Terms, ir::Type Ty, unsigned Traits) {
  Term Fresh = Terms.symbol(Traits, rangeOf(Ty), Ty.Kind == TypeKind::Float);
  Fresh->asAtom()->IsPointer = Ty.Kind == TypeKind::Pointer;
  return Fresh;
}

} // namespace ttidy::analysis
