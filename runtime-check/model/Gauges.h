// The bytes that the gauges of a ranged copy stand for.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_GAUGES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_GAUGES_H

#include "runtime-check/model/Resources.h"

namespace ttidy::sanitizer {

/// Those in the box around the coordinates that a site had on a view.
Extent bytesInBox(const Gauge &G, const View &V, const SiteCode &Site);

/// Those that stores of this size wrote, with a guard that began at Start.
Extent bytesInRange(const Gauge &G, uint64_t Start, unsigned Bytes);

} // namespace ttidy::sanitizer

#endif
