// Which work on one stream is sure to be over before other work starts.
#ifndef TEXTURE_TIDY_RULES_STREAMORDER_H
#define TEXTURE_TIDY_RULES_STREAMORDER_H

#include "rules/Inspection.h"

namespace ttidy::rules {

/// Work put on a stream at some time. A null stream is the host.
struct Queued {
  unsigned Time = 0;
  Term Stream = nullptr;
};

/// Whether nothing at all, on any path with \p When, makes \p Later wait for
/// \p Earlier. Whatever is not known counts as a wait.
bool isSurelyUnordered(Inspection &Run, Queued Earlier, Queued Later,
                       Condition When);

} // namespace ttidy::rules

#endif
