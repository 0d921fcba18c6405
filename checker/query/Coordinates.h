// What the coordinates of a fetch or a surface access count.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_COORDINATES_H
#define TEXTURE_TIDY_CHECKER_QUERY_COORDINATES_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

/// Whether a coordinate steps by whole texels from thread to thread.
bool countsTexels(Term Coordinate);
/// A coordinate or an offset as it is for the first thread.
Term forFirstThread(Algebra &Terms, Term Value);
/// Whether all threads stay within [0, 1], at many different places.
bool staysWithinOne(Queries &Run, const Launch &In, const Access &Fetch,
                    Term Coordinate);
/// Whether another texture of the launch takes the very same fractions as
/// normalized coordinates.
bool isNormalizedElsewhere(const Launch &In, const Access &Fetch);
/// Whether a coordinate steps from the edge of one texel to the next, where it
/// should from centre to centre. \p Extent is null unless it is normalized.
bool liesBetweenTexels(Algebra &Terms, Term Coordinate, Term Extent);

/// Whether a surface's x steps by the array's texels, which are smaller than
/// what is read or written there.
bool stepsBySmallerTexels(const Access &Use);

/// Whether a surface's x steps by less than an element, where it counts bytes.
bool countsSurfaceXInElements(const Access &Use);

} // namespace ttidy::analysis

#endif
