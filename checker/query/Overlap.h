// Whether two accesses to one object can meet, and in which threads.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_OVERLAP_H
#define TEXTURE_TIDY_CHECKER_QUERY_OVERLAP_H

#include "checker/trace/Trace.h"
#include <map>

namespace ttidy::analysis {

/// From harmless to worst.
enum class Overlap : uint8_t {
  Disjoint,      ///< By a proof, or for every thread.
  Unproven,      ///< None of the threads that were tried meet.
  OwnElement,    ///< A thread reads what only it writes, later.
  Undecided,     ///< The indices depend on what we don't know.
  OwnStoreFirst, ///< A thread reads what it wrote before.
  OtherThread,
};

/// An index that comes from data is taken to count up from its pointer,
/// unless the host filled its table in view.
class Overlaps {
public:
  explicit Overlaps(Algebra &Terms) : Terms(Terms) {}

  /// \p When is a condition on the host, under which both accesses happen. In
  /// two launches no thread is the same.
  Overlap of(Condition When, const Launch &Writer, const Access &Write,
             const Launch &Reader, const Access &Read);
  /// The same for an access and the bytes from \p Start on; \p Size may be
  /// null.
  Overlap of(Condition When, const Launch &In, const Access &Touch, Term Start,
             Term Size);

private:
  Overlap remember(std::vector<int64_t> Key,
                   llvm::function_ref<Overlap()> Find);
  Overlap compare(Condition When, const Launch &Writer, const Access &Write,
                  const Launch &Reader, const Access &Read);
  Overlap compare(Condition When, const Launch &In, const Access &Touch,
                  Term Start, Term Size);

  Algebra &Terms;
  /// Iterations and calls of a wrapper ask the same again and again.
  std::map<std::vector<int64_t>, Overlap> Known;
  int64_t InstancesLeft = limit::TriedInstancesInAll;
};

} // namespace ttidy::analysis

#endif
