// A pointer that travels as two 32-bit numbers, as in an OptiX payload.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_HALVES_H
#define TEXTURE_TIDY_CHECKER_EXEC_HALVES_H

#include "checker/symbolic/Algebra.h"

namespace ttidy::analysis {

/// The pointer that \p Half was cut from, by a union or by shifts; else null.
Term pointerBehind(Term Half);

/// The pointer that has these halves, or null if that is not known. Two numbers
/// that a kernel is given make a pointer that it is given.
Term joinHalves(Algebra &Terms, Term Low, Term High);

/// The same for `A + B`, where one is a half that has been shifted up.
Term joinShiftedHalves(Algebra &Terms, Term A, Term B);

} // namespace ttidy::analysis

#endif
