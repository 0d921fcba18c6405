// Loops on the host. The first few iterations run as they are. What they show
// of each variable (it stays, it steps, it alternates) gives the state before
// any later one. One iteration with an unknown number then stands for those in
// the middle, and the last one runs. If a later iteration takes a branch that
// none of the first did, the loop restarts there.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_HOSTLOOP_H
#define TEXTURE_TIDY_CHECKER_EXEC_HOSTLOOP_H

#include "checker/exec/HostInterpreter.h"
#include "checker/exec/RareBranches.h"
#include "checker/exec/Rebinding.h"

namespace ttidy::analysis {

class HostLoop {
public:
  HostLoop(HostInterpreter &Host, Frame &Current, uint32_t Head,
           RareBranches &Branches, int64_t FirstIteration = 0,
           int64_t Restarts = 0);

  void run();

  RareBranches &branches() { return Branches; }
  /// The body loaded or stored a pointer at \p Address.
  void notePointerAt(Value Address);

private:
  using Snapshot = llvm::DenseMap<Memory::Slot, Term>;

  /// How much there was when an iteration began.
  struct Progress {
    size_t Changes, Objects, Orderings;
  };
  struct TableStores {
    bool IsAny = false;
    /// The latest of each store that moves evenly, and by how much it does.
    llvm::SmallVector<std::pair<Change, int64_t>, 0> Stepping;
  };

  // HostLoop.cpp
  /// Runs an iteration of the middle, and returns the paths that finish it.
  Condition runAside(Condition When);
  size_t eventCount() const;
  bool matters() const { return MovesPointers || eventCount() != FirstEvents; }
  bool hasInnerBranches() const;
  unsigned nextNumber() const;
  void runIteration(unsigned Number);
  Term iterationCount();
  bool wantsAnotherIteration();
  bool canRestart() const;
  void skipAhead();
  void runAnyIteration(Term Before, Condition When);
  void skipToLastIteration(Term Last, bool IsCounted);

  // Extrapolation.cpp
  Target targetOf(Memory::Slot Slot, Condition When);
  /// A block that has fields is an unknown, the same while they are the same.
  Term contentOf(Memory::Slot Slot, Condition When);
  void takeSnapshot();
  llvm::SmallVector<Term> historyOf(Memory::Slot Slot, Term Before,
                                    Condition When);
  Term extrapolate(llvm::ArrayRef<Term> Seen, Term Iteration, int64_t Size);
  void advanceTo(Term Iteration, Condition When);
  void joinCounters(Term Count);
  void noteIrregularSlots(Term Iteration, Condition When);
  void havocSkippedElements(Condition When);

  // Summaries.cpp
  TableStores findTableStores();
  void hideEarlierRows(const TableStores &Stores, const Family &Skipped);
  /// Stands for the stores of the skipped iterations before \p Last.
  void summarizeTables(Term Last, Condition When);
  /// Runs the iteration that stands for \p Any, without storing again what
  /// Summary has. Returns the paths that finish it.
  Condition runWithinSummary(Family &Any);
  /// The iteration that \p Number counted is over.
  void retireIndicesFrom(Term Number);

  HostInterpreter &Host;
  Machine &State;
  Algebra &Terms;
  Frame &Current;
  uint32_t Head;
  uint32_t End;
  const Site *Where;
  const LoopIteration *Outer;
  Condition Entered;
  bool UsesTextures;
  int64_t FirstStep;
  /// Of the outermost loop that shares this one's allowance.
  int64_t FirstStepOfNest;
  size_t FirstEvents;
  size_t FirstObject;
  int64_t FirstIteration; ///< Counted from 0.
  int64_t Restarts;
  RareBranches &Branches;
  Rebinding Handles{State};
  bool HasIrregularPointer = false;
  bool MovesPointers = false;
  bool WalksTable = false; ///< The latest iteration used a new pointer slot.
  int64_t RingSlots = 0;
  LoopTest Test;
  llvm::SmallVector<LoopTest> Tests;
  llvm::SmallVector<Progress> Begun;
  std::vector<Snapshot> Snapshots;
  Family *Summary = nullptr; ///< Of the skipped iterations that fill tables.
  llvm::SetVector<Object *> Summarized;
  std::map<std::vector<Term>, Term> Blocks;
  llvm::SmallVector<Memory::Slot> Filled;
  /// The slots that an iteration in the middle may take off their pattern.
  llvm::DenseSet<Memory::Slot> Irregular;
  llvm::DenseSet<Term> PointerSlots;
};

} // namespace ttidy::analysis

#endif
