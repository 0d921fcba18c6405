// A loop that binds anew on each iteration never holds one handle twice, though
// its bindings repeat. This lets such handles be compared and continued.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_REBINDING_H
#define TEXTURE_TIDY_CHECKER_EXEC_REBINDING_H

#include "checker/exec/Machine.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::analysis {

class Rebinding {
public:
  /// The loop begins now.
  explicit Rebinding(Machine &State)
      : State(State), Start(State.stamp().Time),
        Earlier(State.Events.Bindings.size()) {}

  /// \p Value with each handle that the loop made replaced by the first that
  /// was seen of the same view.
  Term canonical(Term Value);
  /// The reverse, for a later \p Iteration on the paths \p When: a view that
  /// \p Latest has keeps its handle, and another is bound once more.
  Term renewed(Term Value, Term Latest, Condition When,
               const LoopIteration *Iteration);
  /// Variables that are renewed between two of these calls share their handles.
  void beginSkip() { Renewals.clear(); }

private:
  Machine &State;
  unsigned Start;
  size_t Earlier; ///< How many bindings there were by then.
  llvm::SmallSetVector<const Binding *, 4> Firsts;
  llvm::DenseSet<const Binding *> Repeated;
  llvm::DenseMap<const Binding *, Term> Renewals;
};

} // namespace ttidy::analysis

#endif
