// Which arrays hold a copy of which buffer, for texture-stale-copy.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_SNAPSHOTS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_SNAPSHOTS_H

#include "runtime-check/model/Backlog.h"
#include "runtime-check/model/Reports.h"

namespace ttidy::sanitizer {

class Snapshots {
public:
  Snapshots(Reports &Out, Backlog &Steps) : Out(Out), Steps(Steps) {}

  void noteCopy(const MemoryPtr &Array, const MemoryPtr &Source,
                const Extent &Bytes, StackId At);
  void noteRefill(const MemoryPtr &Array);
  void noteRelease(const MemoryPtr &M);

  // These belong in the backlog.
  void noteRead(const Memory &M) const;
  void noteReadOfAll();
  /// The arrays that were last filled from M.
  std::vector<Memory *> copiesOf(const Memory &M) const;
  bool empty() const { return CopiesBySource.empty(); }
  /// Reports a fetch of old data that no read has excused.
  void settleCopy(Memory &Array);

  /// Counts the program's waits and events, at which it may start a clock.
  uint64_t TimingPoints = 0;

private:
  Reports &Out;
  Backlog &Steps;
  std::multimap<uint64_t, Memory *> CopiesBySource; ///< By the source's Id.
};

} // namespace ttidy::sanitizer

#endif
