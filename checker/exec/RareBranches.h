// The branches that a loop's first iterations all pass by, such as `step % 50
// == 49`, and the iteration that will take one.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_RAREBRANCHES_H
#define TEXTURE_TIDY_CHECKER_EXEC_RAREBRANCHES_H

#include "checker/program/Program.h"
#include "checker/trace/Provenance.h"
#include "llvm/ADT/MapVector.h"

namespace ttidy::analysis {

/// The instructions that only the other way through \p Branch leads to.
std::pair<uint32_t, uint32_t> otherArm(const ir::Function &Function,
                                       const ir::Instruction &Branch,
                                       bool IsTaken);

class RareBranches {
public:
  /// Iterations are counted from 0.
  void beginIteration(int64_t Number) { Iteration = Number; }
  /// \p Tested sent all paths one way at \p Branch.
  void note(const Site &Branch, bool IsTaken, Value Tested);
  /// The next iteration on which one first goes the other way, to code that
  /// uses the device or moves a pointer.
  std::optional<int64_t> nextIteration(const Program &Code) const;
  /// Whether one that has been taken moves pointers again and again, too seldom
  /// for a few iterations to show the pattern.
  bool movesPointersSeldom(const Program &Code) const;

private:
  /// `Left % Modulus Op Right`, or without the remainder if Modulus is 0.
  struct Numbers {
    ir::Operator Op;
    double Left;
    int64_t Modulus;
    double Right;
  };
  struct History {
    FunctionRef Function;
    bool IsTaken;
    bool HasTurned;
    int64_t LastIteration;
    Numbers Previous, Latest;
  };
  static std::optional<int64_t> iterationsToTurn(const History &Branch);

  llvm::MapVector<const ir::Instruction *, History> Branches;
  int64_t Iteration = 0;
};

} // namespace ttidy::analysis

#endif
