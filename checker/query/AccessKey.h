// Iterations and calls of a wrapper repeat an access. Answers are kept by this
// key.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_ACCESSKEY_H
#define TEXTURE_TIDY_CHECKER_QUERY_ACCESSKEY_H

#include "checker/symbolic/Fingerprint.h"
#include "checker/trace/Trace.h"

namespace ttidy::analysis {

/// Whether a fetch reads the texels beside the one that it names.
bool readsNeighbours(const Access &Read);

/// Whether the texels of \p Read are of unknown size, and \p Write suggests
/// less than a fetch gives. Halves and small integers are fetched as floats
/// too.
bool mayHaveSmallerTexels(const Access &Read, const Access &Write);

/// Adds all that decides which bytes the threads of \p In touch by \p Of.
void describeAccess(Fingerprint &Key, const Launch &In, const Access &Of);

} // namespace ttidy::analysis

#endif
