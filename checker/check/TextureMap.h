// Which textures and which memory a launch uses, so that a verdict can be
// audited.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_TEXTUREMAP_H
#define TEXTURE_TIDY_CHECKER_CHECK_TEXTUREMAP_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

class TextureMap {
public:
  explicit TextureMap(Queries &Run);

  void describe(const Launch &In, LaunchVerdict &Into) const;

private:
  /// A wrapper makes many buffers, so the call of it stands for this one.
  Place originOf(const Allocation &Made) const;
  /// A caller's memory has no name but that of the \p Pointer to it.
  MemoryUse describeUse(const Object &Memory, Value Pointer) const;
  TextureUse describeTexture(const Launch &In, const Access &Use) const;

  Queries &Run;
  /// The steps towards an allocation that several calls have led to.
  llvm::DenseSet<const ir::Instruction *> Shared;
};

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
