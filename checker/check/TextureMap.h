// Which textures and which memory a launch uses, so that a verdict can be
// audited.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_TEXTUREMAP_H
#define TEXTURE_TIDY_CHECKER_CHECK_TEXTUREMAP_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

void mapMemory(Queries &Run, const Launch &In, LaunchVerdict &Into);
/// Adds what another context shows of the same launch.
void joinMaps(LaunchVerdict &Into, const LaunchVerdict &Other);

/// Keeps \p Sorted so, and free of repeats.
template <typename T> void insertOnce(std::vector<T> &Sorted, const T &Item) {
  if (auto At = llvm::lower_bound(Sorted, Item);
      At == Sorted.end() || *At != Item)
    Sorted.insert(At, Item);
}

} // namespace ttidy::analysis

#endif
