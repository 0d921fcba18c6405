// C's operators and conversions, on terms.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_ARITHMETIC_H
#define TEXTURE_TIDY_CHECKER_EXEC_ARITHMETIC_H

#include "checker/ir/IR.h"
#include "checker/symbolic/Algebra.h"

namespace ttidy::analysis {

inline constexpr ir::Type PointerType{ir::TypeKind::Pointer,
                                      ir::TypeKind::Pointer, 8, 8};
inline constexpr ir::Type SizeType{ir::TypeKind::Unsigned,
                                   ir::TypeKind::Unsigned, 8, 8};
inline constexpr ir::Type IntType{ir::TypeKind::Signed, ir::TypeKind::Signed, 4,
                                  4};

/// Integers as C++ has them, on the paths \p Path.
///
/// A sum or product stays a plain polynomial, which is right modulo its type's
/// width. It is wrapped where that shows: in a comparison, a division or a
/// conversion. An unknown that has no bounds is taken for a size or an index,
/// which is not negative and doesn't overflow. So is a thread's 32-bit index
/// that is widened, as it would fault if it had wrapped.
class Arithmetic {
public:
  Arithmetic(Algebra &Terms, Condition Path) : Terms(Terms), Path(Path) {}

  Term binary(ir::Operator Op, ir::Type Ty, Term A, Term B);
  Condition compare(ir::Operator Op, ir::Type Ty, Term A, Term B);
  Term convert(Term Value, ir::Type From, ir::Type To);

private:
  /// The value in the range of \p Ty that \p Value stands for.
  Term wrapped(Term Value, ir::Type Ty, unsigned Except = NoTrait);
  Term divide(AtomKind Kind, ir::Type Ty, Term A, Term B);
  Term divideByPositive(AtomKind Kind, Term A, Term B);
  /// Whether it may be 2^63 or more, which no term can say.
  bool mayBeHuge(Term Value, ir::Type Ty);
  Term unknownLike(Term A, Term B);
  Condition lessUnsigned(ir::Type Ty, Term A, Term B, bool IsCounting);

  Algebra &Terms;
  Condition Path;
};

/// Untyped bytes from memory, seen as a scalar of type \p Ty.
Term reinterpret(Algebra &Terms, Term Bytes, ir::Type Ty);
/// A fresh unknown of type \p Ty.
Term unknownOf(Algebra &Terms, ir::Type Ty, unsigned Traits);

} // namespace ttidy::analysis

#endif
