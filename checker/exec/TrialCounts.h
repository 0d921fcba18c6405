// Tables whose length a caller chooses, such as the levels of a pyramid, are
// lost in the loops that fill them. A second run with a small number for each
// such count can still show a fault, though it can't show that there is none.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_TRIALCOUNTS_H
#define TEXTURE_TIDY_CHECKER_EXEC_TRIALCOUNTS_H

#include "checker/ir/IR.h"
#include "checker/symbolic/Algebra.h"
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace ttidy::analysis {

/// Counts, each by the instruction that first loads it.
using CountSet = llvm::DenseSet<const ir::Instruction *>;

class TrialCounts {
public:
  /// What this run takes for limit::TrialCount.
  CountSet Fixed;
  /// What a second run might take for that.
  CountSet Found;

  /// What \p Load gives, where memory holds \p Loaded.
  Term valueOf(Algebra &Terms, const ir::Instruction &Load, Term Loaded);
  /// \p Bound ends a loop that was not followed to its end.
  void note(Term Bound);
  /// \p Deeper decides whether a recursion goes on.
  void note(Condition Deeper);

private:
  llvm::DenseMap<const Atom *, const ir::Instruction *> FirstLoads;
};

} // namespace ttidy::analysis

#endif
