// Tries the index expressions of a launch on real threads. It settles shapes
// that no list of patterns would: mirrored pairs, red-black sweeps, one line a
// thread. Sizes that are not known take several sets of plausible values.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_THREADSAMPLER_H
#define TEXTURE_TIDY_CHECKER_QUERY_THREADSAMPLER_H

#include "checker/symbolic/Evaluator.h"
#include "checker/trace/Trace.h"

namespace ttidy::analysis {

/// An access as the sampler sees it, on the paths in question.
struct GuardedAccess {
  const Launch *In = nullptr;
  const Access *Of = nullptr;
  Term Offset = nullptr;
  Condition Guard = nullptr;
};

/// One thread on one iteration.
struct ThreadSample {
  double Offset = 0;
  std::array<int64_t, 6> Thread{};
  llvm::SmallVector<int64_t, 2> Iterations; ///< The outermost loop's first.
};

/// The loops around an access, the outermost first.
llvm::SmallVector<const KernelLoop *, 4> loopsAround(const Access &Inner);

class ThreadSampler {
public:
  /// \p Others are further terms that value() will be asked for.
  ThreadSampler(Algebra &Terms, Condition When,
                llvm::ArrayRef<GuardedAccess> Footprints,
                llvm::ArrayRef<Term> Others = {});

  /// The uniform unknowns that need a value.
  const AtomSet &unknowns() const { return Unknowns; }
  /// The ordinary scenarios come first. In the lopsided ones after them some
  /// unknowns dwarf the others, as a stride does a width.
  unsigned ordinaryScenarios() const { return Unknowns.empty() ? 1 : 3; }
  unsigned allScenarios() const;
  /// Says whether the values meet the host's tests.
  bool choose(unsigned Scenario, int64_t Divisor = 1);

  /// Threads and iterations from the start, the middle and the end of their
  /// ranges, or all if they are few, sorted by offset. Nothing if the offset
  /// can't be computed.
  std::optional<std::vector<ThreadSample>> sample(const GuardedAccess &Each);
  using Visitor = llvm::function_ref<void(const ThreadSample &)>;
  /// Visits every instance, and says whether it could: all sizes must be known,
  /// and the instances few enough.
  bool forAll(const GuardedAccess &Each, int64_t &InstancesLeft, Visitor Visit);
  /// Looks for an instance at or just below \p Offset, by the strides.
  std::optional<ThreadSample> solve(const GuardedAccess &Each, double Offset);
  std::optional<double> value(Term Value) { return Values.value(Value); }

private:
  struct Variable {
    const Atom *Index = nullptr; ///< Null if there is only one value.
    int64_t Count = 1;
  };
  /// Samples one loop, with the others at their first or their last iteration.
  struct Sweep {
    size_t Level = 0;
    int64_t Quota = 1;
    bool OthersAtEnd = false;
  };
  static llvm::SmallVector<Sweep> sweepsOf(size_t Depth, int64_t Iterations);
  llvm::SmallVector<Variable, 8> threadVariables(const Launch &Of);
  /// Counts the evaluations as work on conditions, and says if any is left.
  bool charge();
  int64_t iterationsOf(const KernelLoop &Loop);
  bool sampleIterations(const GuardedAccess &Each,
                        llvm::ArrayRef<const KernelLoop *> Loops, Sweep Along,
                        ThreadSample &Next, std::vector<ThreadSample> &Into);
  bool forAllIterations(const GuardedAccess &Each,
                        llvm::ArrayRef<const KernelLoop *> Loops, int64_t &Left,
                        ThreadSample &Next, Visitor Visit);

  Algebra &Terms;
  Condition When;
  AtomSet Used;
  AtomSet Unknowns;
  Evaluator Values;
  int64_t Charged = 0;     ///< Of its operations.
  bool HasGuessed = false; ///< The length of a loop.
};

} // namespace ttidy::analysis

#endif
