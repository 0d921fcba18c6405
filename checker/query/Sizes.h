// Questions about sizes, offsets and pitches, which may be known only at run
// time.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_SIZES_H
#define TEXTURE_TIDY_CHECKER_QUERY_SIZES_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

/// Whether \p A is above \p B for all positive sizes. No if either is null.
Ruling exceeds(Queries &Run, Term A, Term B, Condition When);
/// Whether \p Part is the same multiple below 1 of \p Whole for all sizes, on
/// some arm of the branches that choose them.
bool isFractionOf(Queries &Run, Term Part, Term Whole, Condition When);

/// Whether \p Amount is no multiple of \p Alignment, whatever its unknowns are.
Ruling isMisaligned(Queries &Run, Term Amount, int64_t Alignment);
/// Whether \p Offset steps over whole images whose sides come from outside,
/// with nothing to round it up.
bool isUnpaddedImageSize(Queries &Run, Term Offset, int64_t Alignment,
                         Condition When);
/// Whether \p Pitch is a row of three-channel pixels, whose width comes from
/// outside and is at most compared with constants in \p When.
bool isUntestedPackedRow(Term Pitch, int64_t Alignment, Condition When);
/// The values that \p When tests.
llvm::SmallSetVector<Term, 8> variablesOf(Condition When);
/// The factor by which \p Whole is larger than \p Size, if Size counts the same
/// things in a unit that is too small to be whole texels.
std::optional<int64_t> unitFactor(Queries &Run, Term Size, Term Whole,
                                  int64_t TexelSize);
/// Whether \p Pitch follows from the same unknowns as \p RowSize, and is well
/// below it for all the large values that are tried.
bool isBelowForLargeSizes(Algebra &Terms, Term Pitch, Term RowSize,
                          Condition When);

} // namespace ttidy::analysis

#endif
