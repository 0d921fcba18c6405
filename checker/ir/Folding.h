// What the IR's operators make of constant integers.
#ifndef TEXTURE_TIDY_CHECKER_IR_FOLDING_H
#define TEXTURE_TIDY_CHECKER_IR_FOLDING_H

#include "checker/ir/IR.h"
#include "llvm/Support/MathExtras.h"
#include <optional>

namespace ttidy::ir {

/// \p Value cut to the width of \p Ty, and extended by its sign.
inline int64_t wrapTo(uint64_t Value, Type Ty) {
  if (Ty.Size == 0 || Ty.Size >= 8)
    return static_cast<int64_t>(Value);
  unsigned Bits = Ty.Size * 8;
  if (Ty.Kind == TypeKind::Signed)
    return llvm::SignExtend64(Value, Bits);
  return static_cast<int64_t>(Value & llvm::maskTrailingOnes<uint64_t>(Bits));
}

/// Nothing where the result is undefined, or might overflow a division.
inline std::optional<uint64_t> foldIntegers(Operator Op, int64_t A, int64_t B,
                                            bool IsSigned) {
  uint64_t X = A;
  uint64_t Y = B;
  bool CanDivide = B != 0 && (!IsSigned || B != -1);
  if (((Op == Operator::Div || Op == Operator::Rem) && !CanDivide) ||
      ((Op == Operator::Shl || Op == Operator::Shr) && Y >= 64))
    return std::nullopt;
  switch (Op) {
  case Operator::Add:
    return X + Y;
  case Operator::Sub:
    return X - Y;
  case Operator::Mul:
    return X * Y;
  case Operator::Div:
    return IsSigned ? A / B : X / Y;
  case Operator::Rem:
    return IsSigned ? A % B : X % Y;
  case Operator::Shl:
    return X << Y;
  case Operator::Shr:
    return IsSigned ? A >> Y : X >> Y;
  case Operator::And:
    return X & Y;
  case Operator::Or:
    return X | Y;
  case Operator::Xor:
    return X ^ Y;
  case Operator::Equal:
    return X == Y;
  case Operator::NotEqual:
    return X != Y;
  case Operator::Less:
    return IsSigned ? A < B : X < Y;
  case Operator::LessEqual:
    return IsSigned ? A <= B : X <= Y;
  case Operator::Greater:
    return IsSigned ? A > B : X > Y;
  case Operator::GreaterEqual:
    return IsSigned ? A >= B : X >= Y;
  case Operator::None:
    break;
  }
  return std::nullopt;
}

} // namespace ttidy::ir

#endif
