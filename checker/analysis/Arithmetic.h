// C's operators and conversions, on terms.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_ARITHMETIC_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_ARITHMETIC_H

#include "checker/analysis/symbolic/Algebra.h"
#include "checker/ir/IR.h"

namespace ttidy::analysis {

inline constexpr ir::Type PointerType{ir::TypeKind::Pointer,
                                      ir::TypeKind::Pointer, 8, 8};
inline constexpr ir::Type SizeType{ir::TypeKind::Unsigned,
                                   ir::TypeKind::Unsigned, 8, 8};
inline constexpr ir::Type IntType{ir::TypeKind::Signed, ir::TypeKind::Signed, 4,
                                  4};

Term binary(Algebra &Terms, ir::Operator Op, ir::Type Ty, Term A, Term B);
Condition compare(Algebra &Terms, ir::Operator Op, ir::Type Ty, Term A, Term B);
Term convert(Algebra &Terms, Term Value, ir::Type From, ir::Type To);
/// Untyped bytes from memory, seen as a scalar of type \p Ty.
Term reinterpret(Algebra &Terms, Term Bytes, ir::Type Ty);
/// A fresh unknown of type \p Ty.
Term unknownOf(Algebra &Terms, ir::Type Ty, unsigned Traits);

} // namespace ttidy::analysis

#endif
