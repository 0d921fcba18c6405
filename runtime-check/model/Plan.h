// Decides, from a launch's arguments and its kernel's PTX, what the device has
// to watch.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_PLAN_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_PLAN_H

#include "runtime-check/model/Tracker.h"

namespace ttidy::sanitizer {

struct Plan {
  /// If not, nothing that the launch can do would be a finding, and the
  /// original kernel runs.
  bool Instrumented = false;
  Moment When;

  /// For the device, each with its subject at the same index.
  std::vector<View> Views;
  std::vector<TexturePtr> Textures;
  std::vector<Segment> Segments;
  std::vector<MemoryPtr> SegmentMemory;
  std::vector<Region> Regions;
  std::vector<MemoryPtr> RegionMemory;

  /// One for each of the kernel's if the arguments tell every site's target and
  /// no address matters, so that the light copy will do. Otherwise none.
  struct Channel {
    std::optional<uint32_t> Target; ///< A view or a segment.
    Bands Sizes;
  };
  std::vector<Channel> Channels;

  /// What the arguments show that it may write.
  std::vector<MemoryPtr> Targets;

  /// Keeps the other checks when there is no memory for the cells.
  void dropRegions();
};

/// Also enqueues the launch.
Plan planLaunch(Tracker &State, const Launch &L);

inline uint64_t cellCount(const Region &R) {
  return ((R.End - R.Begin - 1) >> R.Shift) + 1;
}

} // namespace ttidy::sanitizer

#endif
