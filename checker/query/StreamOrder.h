// Which work on one stream is sure to be over before other work starts.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_STREAMORDER_H
#define TEXTURE_TIDY_CHECKER_QUERY_STREAMORDER_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

/// Work put on a stream at some time. A null stream is the host.
struct Queued {
  unsigned Time = 0;
  Term Stream = nullptr;
};

class StreamOrder {
public:
  explicit StreamOrder(Queries &Run);

  /// Whether nothing at all, on any path with \p When, makes \p Later wait for
  /// \p Earlier. A caller's streams are taken to be in order.
  Ruling isUnordered(Queued Earlier, Queued Later, Condition When);
  /// Whether no work on their stream, and no wait, comes between the two.
  bool followsDirectly(const Launch &Earlier, const Launch &Later,
                       Condition When);
  /// The time around \p In in which the host doesn't surely wait for the
  /// device.
  Span betweenWaits(const Launch &In);
  bool hasSeveralStreams() const { return HasSeveralStreams; }

private:
  struct Step {
    const Event *At = nullptr;
    Term Stream = nullptr;
    const Ordering *Orders = nullptr; ///< Null for plain work.
  };

  size_t firstStepAfter(unsigned Time) const;
  /// The first one with \p Handle from \p Position on, or else the end.
  size_t nextStep(Term Handle, size_t Position) const;

  Queries &Run;
  std::vector<Step> Steps; ///< In order of time.
  /// The positions of the steps that name a created stream or an event. Under
  /// null are those that may concern any work.
  llvm::DenseMap<Term, std::vector<size_t>> StepsByHandle;
  std::vector<const Ordering *> DeviceWaits;
  bool HasSeveralStreams = false;
  bool HasSeveralDevices = false;
};

} // namespace ttidy::analysis

#endif
