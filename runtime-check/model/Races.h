// Work on one piece of memory that no stream or event orders.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_RACES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_RACES_H

#include "runtime-check/model/Tracker.h"

namespace ttidy::sanitizer {

/// Whether a fetch (or else a write) on M is not ordered before the latest work
/// on Stream.
bool isContended(const StreamOrder &Order, const Memory &M, StreamId Stream,
                 AccessKind Other);

/// Call it when the work is queued, while its order is known.
void findRivals(Tracker &State, const AccessPtr &New, Memory &M);

/// A launch that meets the freed memory may crash before it tells what it
/// fetched. Call it once the rivals of Free are known.
void suspectRivals(Tracker &State, const Access &Free, const Memory &M);

/// Call it in the backlog's order, when it is known what New did.
void judgeRivals(Tracker &State, Access &New, const Memory &M);

} // namespace ttidy::sanitizer

#endif
