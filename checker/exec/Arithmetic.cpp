#include "checker/exec/Arithmetic.h"
#include "checker/exec/Halves.h"
#include "checker/ir/Folding.h"
#include "checker/trace/Object.h"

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
          Ty.Size > 0 && Ty.Size < 8 ? (1LL << (8 * Ty.Size)) - 1 : Infinity};
}

/// An unknown of 32 bits is a size that doesn't overflow, and so has no end.
Interval rangeOfUnknown(ir::Type Ty) {
  return Ty.Kind == TypeKind::Unsigned && Ty.Size >= 4 ? Interval::atLeast(0)
                                                       : rangeOf(Ty);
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
    if (Interval Narrowed = Only->Range.meet(rangeOfUnknown(Ty));
        !std::exchange(Only->IsTyped, true) && !Narrowed.isEmpty())
      Only->Range = Narrowed;
  }
  return Bytes;
}

/// Whether \p Fresh leads to memory that was allocated when \p Other had its
/// value already.
bool isAllocatedAfter(Term Fresh, Term Other) {
  const Atom *Made = pointerBase(Fresh);
  const Atom *Earlier = pointerBase(Other);
  if (!Made || !Earlier || Made->Kind != AtomKind::Address ||
      !Made->Target->Allocated || Earlier->Kind == AtomKind::Select)
    return false;
  // What memory held all along is as old as the pointer to that memory.
  Term Root = rootOf(Earlier->Self);
  return Root->NewestSymbol == 0 ? Root->Traits == Input
                                 : Root->NewestSymbol < Made->Id;
}

/// Whether more than a 32-bit count of bytes lies between two pointers, as
/// between a vector's end and that of its endless storage.
bool areFarApart(Term A, Term B) {
  return pointerBase(A) == pointerBase(B) &&
         llvm::AbsoluteDifference(A->Constant / 2, B->Constant / 2) >
             int64_t{UINT32_MAX};
}

/// The runs in which two pointers differ, whatever their unknowns are.
Condition surelyDiffer(Algebra &Terms, Term A, Term B) {
  auto IsPointer = [](const Atom *Select) { return Select->IsPointer; };
  Condition Differ = Terms.never();
  if (isPointerLike(A) && isPointerLike(B))
    for (const Case &X :
         Terms.cases(A, Terms.always(), limit::Cases, IsPointer))
      for (const Case &Y : Terms.cases(B, X.When, limit::Cases, IsPointer))
        if (isAllocatedAfter(X.Value, Y.Value) ||
            isAllocatedAfter(Y.Value, X.Value) || areFarApart(X.Value, Y.Value))
          Differ = Terms.either(Differ, Y.When);
  return Differ;
}

} // namespace

Term Arithmetic::wrapped(Term Value, ir::Type Ty, unsigned Except) {
  if (!isInteger(Ty) || Ty.Size == 0 || Ty.Size > 4 || Value->IsReal ||
      isPointerLike(Value))
    return Value;
  if (Value->isConstant())
    return Terms.constant(wrap(Value->Constant, Ty));
  int64_t Count = int64_t{1} << (8 * Ty.Size);
  int64_t Low = Ty.Kind == TypeKind::Signed ? -Count / 2 : 0;
  Interval Fits{Low, Low + Count - 1};
  if (Fits.contains(Terms.bounds(Value)))
    return Value;
  Interval Range = Terms.boundsAsSizes(Value, Path, Except);
  // An index may be unbounded only for want of its grid's size, and still fits.
  if (Ty.Size == 4 && Range.High == Infinity)
    Range.High = std::max(Range.Low, Fits.High);
  if (Ty.Size == 4 && Range.Low == -Infinity)
    Range.Low = std::min(Range.High, -Count / 2);
  if (Fits.contains(Range))
    return Value;
  if (Interval{Low - Count, Fits.High}.contains(Range))
    return Range.High < Low
               ? Terms.add(Value, Count)
               : Terms.select(Terms.less(Value, Terms.constant(Low)),
                              Terms.add(Value, Count), Value);
  return Terms.add(Terms.apply(AtomKind::Remainder, Terms.add(Value, -Low),
                               Terms.constant(Count)),
                   Low);
}

bool Arithmetic::mayBeHuge(Term Value, ir::Type Ty) {
  if (Ty.Kind != TypeKind::Unsigned || Ty.Size < 8 ||
      Terms.bounds(Value).Low >= 0)
    return false;
  Interval Range = Terms.bounds(Value, Path);
  return Range.Low < 0 && Range.isBounded();
}

Term Arithmetic::unknownLike(Term A, Term B) {
  return Terms.symbol(Lost |
                      (A->has(Varies) || B->has(Varies) ? Varies | Data : 0));
}

// C++ rounds towards zero, and the algebra downwards.
Term Arithmetic::divide(AtomKind Kind, ir::Type Ty, Term A, Term B) {
  if (Ty.Kind == TypeKind::Unsigned) {
    bool KeepsLowBits = Kind == AtomKind::Remainder && B->isConstant() &&
                        llvm::isPowerOf2_64(static_cast<uint64_t>(B->Constant));
    if (!KeepsLowBits && (mayBeHuge(A, Ty) || mayBeHuge(B, Ty)))
      return unknownLike(A, B);
    return Terms.apply(Kind, KeepsLowBits ? A : wrapped(A, Ty), wrapped(B, Ty));
  }
  if (Terms.bounds(B).High < 0)
    return Terms.multiply(divide(Kind, Ty, A, Terms.multiply(B, -1)),
                          Kind == AtomKind::Quotient ? -1 : 1);
  if (Interval Divisor = Terms.bounds(B, Path);
      Divisor.Low < 0 && Divisor.isBounded()) {
    Condition IsNegative = Terms.less(B, Terms.constant(0));
    auto On = [&](Condition When, Term By) {
      return Arithmetic(Terms, Terms.both(Path, When))
          .divideByPositive(Kind, A, By);
    };
    Term Mirrored =
        On(IsNegative, Terms.apply(AtomKind::Maximum, Terms.multiply(B, -1),
                                   Terms.constant(1)));
    return Terms.select(
        IsNegative,
        Terms.multiply(Mirrored, Kind == AtomKind::Quotient ? -1 : 1),
        On(Terms.negate(IsNegative),
           Terms.apply(AtomKind::Maximum, B, Terms.constant(1))));
  }
  return divideByPositive(Kind, A, B);
}

Term Arithmetic::divideByPositive(AtomKind Kind, Term A, Term B) {
  Term Plain = Terms.apply(Kind, A, B);
  if (Terms.bounds(A).Low >= 0)
    return Plain;
  Interval Range = Terms.boundsAsSizes(A, Path);
  // The difference of two sizes or pointers is a size.
  if (Range.Low >= 0 ||
      (Range.Low == -Infinity && Range.High >= 0 && !A->has(Varies)))
    return Plain;
  Term Mirrored =
      Terms.multiply(Terms.apply(Kind, Terms.multiply(A, -1), B), -1);
  return Range.High <= 0
             ? Mirrored
             : Terms.select(Terms.less(A, Terms.constant(0)), Mirrored, Plain);
}

Term Arithmetic::binary(Operator Op, ir::Type Ty, Term A, Term B) {
  bool IsReal = Ty.Kind == TypeKind::Float;
  if (!IsReal && A->isConstant() && B->isConstant()) {
    std::optional<int64_t> Result =
        ir::foldIntegers(Op, wrap(A->Constant, Ty), wrap(B->Constant, Ty),
                         Ty.Kind == TypeKind::Signed);
    return Result ? Terms.constant(wrap(*Result, Ty)) : Terms.symbol(Lost);
  }
  if (Ty.Size == 8 && (Op == Operator::Or || Op == Operator::Add))
    if (Term Joined = joinShiftedHalves(Terms, A, B))
      return Joined;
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
    return IsReal ? Terms.apply(AtomKind::Ratio, A, B)
                  : divide(AtomKind::Quotient, Ty, A, B);
  case Operator::Rem:
    return divide(AtomKind::Remainder, Ty, A, B);
  case Operator::Shl:
    return Terms.multiply(A, Power());
  case Operator::Shr:
    if (mayBeHuge(A, Ty))
      return unknownLike(A, B);
    return Terms.apply(AtomKind::Quotient,
                       Ty.Kind == TypeKind::Unsigned ? wrapped(A, Ty) : A,
                       Power());
  case Operator::And:
    return Terms.apply(AtomKind::BitAnd, X, Y);
  case Operator::Or:
    return Terms.apply(AtomKind::BitOr, A, B);
  default:
    return Terms.apply(AtomKind::BitXor, A, B);
  }
}

// What is negative here stands for a number above all that are not.
Condition Arithmetic::lessUnsigned(ir::Type Ty, Term A, Term B,
                                   bool IsCounting) {
  auto Split = [&](Term Value, bool IsTested) {
    // A 64-bit constant this large is a container's "no limit".
    constexpr int64_t Huge = int64_t{1} << 56;
    if (Value->isConstant() && Value->Constant > Huge)
      return std::pair(Terms.constant(-Infinity), Terms.always());
    // `(unsigned)index < size` is how programs test data for both ends.
    Interval Range = Terms.bounds(Value).Low >= 0
                         ? Terms.bounds(Value)
                         : Terms.boundsAsSizes(Value, Path, Data);
    if (Range.High != Infinity && Range.High > rangeOf(Ty).High)
      return std::pair(wrapped(Value, Ty), Terms.never());
    bool IsSize = !IsTested && Range.High == Infinity && !Value->has(Varies);
    return std::pair(Value, Range.Low >= 0 || IsSize || isPointerLike(Value)
                                ? Terms.never()
                                : Terms.less(Value, Terms.constant(0)));
  };
  auto [X, IsXHuge] = Split(A, B->isConstant());
  auto [Y, IsYHuge] = Split(B, A->isConstant() && !IsCounting);
  if (Ty.Size <= 4 && !(IsXHuge->isFalse() && IsYHuge->isFalse()))
    return Terms.less(
        Terms.select(IsXHuge, Terms.add(X, rangeOf(Ty).High + 1), X),
        Terms.select(IsYHuge, Terms.add(Y, rangeOf(Ty).High + 1), Y));
  Condition OnlyY = Terms.without(IsYHuge, IsXHuge);
  Condition OnlyX = Terms.without(IsXHuge, IsYHuge);
  return OnlyY->isTrue() || OnlyX->isTrue()
             ? OnlyY
             : Terms.either(OnlyY, Terms.without(Terms.less(X, Y), OnlyX));
}

Condition Arithmetic::compare(Operator Op, ir::Type Ty, Term A, Term B) {
  bool IsUnsigned = Ty.Kind == TypeKind::Unsigned;
  if (Op == Operator::Equal || Op == Operator::NotEqual) {
    // Two numbers that wrap alike are equal as they stand.
    auto Seen = [&](Term Value, Term Other) {
      Interval Range = Terms.bounds(Other);
      return IsUnsigned &&
                     (Value->isConstant() || Range.High > INT32_MAX ||
                      Terms.bounds(Value).High > INT32_MAX) &&
                     Range.High != Infinity
                 ? wrapped(Value, Ty, AnyUnknown)
                 : Value;
    };
    Condition Same = Terms.without(Terms.equal(Seen(A, B), Seen(B, A)),
                                   surelyDiffer(Terms, A, B));
    return Op == Operator::Equal ? Same : Terms.negate(Same);
  }
  // In `i < n - 2` with a known `i`, the right side is a size.
  bool IsCounting = Op == Operator::Less;
  if (Op == Operator::Greater || Op == Operator::LessEqual)
    std::swap(A, B);
  Condition Less =
      IsUnsigned ? lessUnsigned(Ty, A, B, IsCounting) : Terms.less(A, B);
  return Op == Operator::Less || Op == Operator::Greater ? Less
                                                         : Terms.negate(Less);
}

Term Arithmetic::convert(Term Value, ir::Type From, ir::Type To) {
  if (To.Kind == TypeKind::Bool)
    return Terms.truth(Terms.isNonZero(Value));
  if (To.Kind == TypeKind::Pointer)
    return reinterpret(Terms, Value, To);
  // A thread that widens a wrapped index would fault, so its guard excludes it.
  if (From.Kind == TypeKind::Unsigned &&
      (To.Size > From.Size || To.Kind == TypeKind::Float) &&
      !Value->has(Varies) && Terms.bounds(Value).isBounded())
    Value = wrapped(Value, From);
  if (!isInteger(To))
    return Value;
  if (From.Kind == TypeKind::Float)
    Value = truncate(Terms, Value);
  if (Value->isConstant())
    return Terms.constant(wrap(Value->Constant, To));
  bool Narrows =
      To.Size < From.Size || (To.Kind != From.Kind &&
                              (To.Size == From.Size ||
                               (To.Kind == TypeKind::Unsigned && To.Size < 4)));
  bool WrapsLater = To.Kind == TypeKind::Unsigned && To.Size == 4;
  return Narrows && !WrapsLater && From.Kind != TypeKind::Float
             ? wrapped(Value, To)
             : Value;
}

Term reinterpret(Algebra &Terms, Term Bytes, ir::Type Ty) {
  return reinterpret(Terms, Bytes, Ty, limit::Cases);
}

Term unknownOf(Algebra &Terms, ir::Type Ty, unsigned Traits) {
  Term Fresh =
      Terms.symbol(Traits, rangeOfUnknown(Ty), Ty.Kind == TypeKind::Float);
  Fresh->asAtom()->IsPointer = Ty.Kind == TypeKind::Pointer;
  Fresh->asAtom()->IsTyped = Ty.Kind != TypeKind::Void;
  return Fresh;
}

} // namespace ttidy::analysis
