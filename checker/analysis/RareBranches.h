// The branches that a loop's first trips all pass by, such as `step % 50 ==
// 49`, and the trip that will take one.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_RAREBRANCHES_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_RAREBRANCHES_H

#include "checker/analysis/Summaries.h"

namespace ttidy::analysis {

struct Comparison {
  ir::Operator Op = ir::Operator::None;
  Value Left, Right;
};

class RareBranches {
public:
  /// Trips are counted from 0.
  void beginTrip(int64_t Number) { Trip = Number; }
  /// \p Decisive sent all paths one way at \p Branch.
  void note(const Site &Branch, bool IsTaken, const Comparison &Decisive);
  /// The next trip on which one first goes the other way, to code that uses the
  /// device or moves a pointer.
  std::optional<int64_t> nextTrip(Summaries &Code) const;
  /// Whether one that has been taken moves pointers again and again, too seldom
  /// for a few trips to show the pattern.
  bool movesPointersSeldom(Summaries &Code) const;

private:
  /// `Left % Modulus Op Right`, or without the remainder if Modulus is 0.
  struct Numbers {
    ir::Operator Op = ir::Operator::None;
    int64_t Left = 0, Modulus = 0, Right = 0;
  };
  struct History {
    FunctionRef Function;
    bool IsTaken = false;
    bool HasTurned = false;
    int64_t LastTrip = -1;
    Numbers Previous, Latest;
  };
  static std::optional<int64_t> tripsToTurn(const History &Branch);

  llvm::MapVector<const ir::Instruction *, History> Branches;
  int64_t Trip = 0;
};

} // namespace ttidy::analysis

#endif
