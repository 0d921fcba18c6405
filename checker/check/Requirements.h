// What a launch takes from the caller of a run's entry.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_REQUIREMENTS_H
#define TEXTURE_TIDY_CHECKER_CHECK_REQUIREMENTS_H

#include "checker/program/Footprint.h"
#include "checker/trace/Trace.h"

namespace ttidy::analysis {

struct Requirement {
  enum Kind : uint8_t {
    Texture, ///< A handle, or a reference's binding or sampler.
    Buffer,  ///< Memory that it fetches, or that it writes and might fetch.
    /// Not a need: a place that a texture's pointer was read from, and that
    /// other functions may change.
    Source,
  };
  Kind What = Texture;
  /// The entry's parameter that Path starts from. NoIndex if it starts at a
  /// global, or is empty.
  uint32_t Parameter = ir::NoIndex;
  AccessPath Path;
  bool IsOnAllPaths = false; ///< No path of the run has made the texture.

  auto operator<=>(const Requirement &) const = default;
};

struct Needs {
  std::vector<Requirement> All; ///< Sorted.
  /// In words, for as long as no caller settles them.
  std::vector<std::string> Assumed;
};

Needs needsOf(const Launch &In, const Trace &Events);
/// Whether \p Bound is on memory that a caller chooses.
bool isOnCallersMemory(const Binding &Bound);

} // namespace ttidy::analysis

#endif
