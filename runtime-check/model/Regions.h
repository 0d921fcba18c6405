// Which bytes get shadow cells.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REGIONS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REGIONS_H

#include "runtime-check/model/Reach.h"

namespace ttidy::sanitizer {

/// Joins the regions that the new one meets. A cell covers Granule bytes.
void addRegion(Plan &P, const MemoryPtr &M, const Extent &Part,
               unsigned Granule);

/// Adds a region on each allocation that stores and read-only loads share.
void addWindows(Plan &P, const std::set<MemoryPtr, ById> &Contested,
                const Reach &R, const KernelHistory &Past);

/// NoRegion if there is none.
uint32_t regionAt(const Plan &P, const MemoryPtr &M, uint64_t Address);

} // namespace ttidy::sanitizer

#endif
