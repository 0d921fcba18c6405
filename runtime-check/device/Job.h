// The work that two helper kernels do on a launch's stream, one before the
// launch and one after it, so that the host never has to wait for a result.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_JOB_H
#define TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_JOB_H

#include "runtime-check/device/Layout.h"

namespace ttidy::sanitizer {

/// Bytes that are hashed before a launch and after it, in chunks.
struct Watch {
  static constexpr uint32_t MostChunks = 1024;

  uint64_t Base = 0; ///< For an array, a surface object on it.
  uint64_t RowBytes = 0, Pitch = 0;
  uint32_t Rows = 1, Slices = 1;
  uint8_t UnitBytes = 1;               ///< Of one read; it divides a row.
  Geometry Shape = Geometry::Elements; ///< Any other makes it an array.

  TTIDY_BOTH uint64_t units() const {
    return RowBytes / UnitBytes * Rows * Slices;
  }
  TTIDY_BOTH uint64_t unitsPerChunk() const {
    constexpr uint64_t Fewest = 32;
    const uint64_t PerRound = Fewest * MostChunks;
    return (units() + PerRound - 1) / PerRound * Fewest;
  }
  TTIDY_BOTH uint32_t chunks() const {
    return (units() + unitsPerChunk() - 1) / unitsPerChunk();
  }
};

/// Starts a job's host memory, which outlives a crash of the context.
struct alignas(128) Mailbox {
  uint32_t Done;
  Usage LastWords;
};

/// Starts a job's device memory.
struct alignas(128) JobHeader {
  uint32_t FinishedBlocks;
};

/// What follows the mailbox is uploaded to what follows the header, and comes
/// back after the launch. With watches, the device has a hash for each chunk
/// there, and the host gets a byte that says whether it changed.
struct Job {
  static constexpr uint32_t MostWatches = 16, Threads = 256;

  uint64_t Device = 0, Host = 0; ///< Null for a job with nothing to do.
  uint64_t Shadow = 0, ShadowBytes = 0;
  uint32_t UploadBytes = 0, ResultBytes = 0; ///< The difference is zeroed.
  uint32_t ResultsFrom = 0; ///< Before that, only the Control comes back.
  /// If set, there are tallies of this size. Their sum comes back, and they are
  /// left as zeros.
  uint32_t TallyBytes = 0;
  uint32_t WatchCount = 0;
  Watch Watches[MostWatches];
};

inline constexpr const char *BeforeKernel = "__ttidy_before";
inline constexpr const char *AfterKernel = "__ttidy_after";

} // namespace ttidy::sanitizer

#endif
