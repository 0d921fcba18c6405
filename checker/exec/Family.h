// The iterations that a host loop skips, as a family with one member for each.
// A trial iteration with an unknown number leaves prototypes: its objects, its
// events and its unknowns. The member at an index is a copy of them, made when
// that index is first read, so `level[i].view` is on `level[i].cells` and on no
// other level's, however many levels there are.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_FAMILY_H
#define TEXTURE_TIDY_CHECKER_EXEC_FAMILY_H

#include "checker/exec/Memory.h"

namespace ttidy::analysis {

class Machine;

/// One of several things, with the runs in which it is the one.
template <typename T>
using Alternatives = llvm::SmallVector<std::pair<Condition, T *>, 2>;

/// What one skipped iteration made.
class Instance {
public:
  Instance(Family &Of, Term Index);

  Family &Of;
  const Term Index;
  /// Its index can't be named any more, so no later index is compared with it.
  bool IsRetired;

  /// What the trial iteration's \p Value is in this one.
  Term copyOf(Term Value);
  /// The same for a condition within the trial iteration.
  Condition copyOf(Condition When);
  Alternatives<const Layer> copyOf(const Layer &Stored);
  /// Makes \p Made in \p In as this iteration would, on the paths \p When.
  void repeat(const Change &Made, Object *In, Condition When);

private:
  Term copyOf(const Atom *Part);
  Term copyOfSymbol(const Atom *Symbol);
  Term copyOfAddress(Object *Prototype);
  Term copyOfBinding(const Binding &Prototype);
  Object *copyOfObject(Object *Prototype);
  Object *newObject(Object *Prototype, Condition Birth);
  Object *holderFor(Object *Prototype);
  Condition rebuild(Condition When);
  Condition happens(Condition When);
  Value copyOf(Value Old);
  const Provenance *copyOf(const Provenance *Step);
  Assignment *copyOf(const Assignment *Store);
  Family &copyOf(Family &Inner);
  Alternatives<Family> resolve(Family &Other);
  Alternatives<Instance> resolve(Instance &Other);

  Machine &State;
  Algebra &Terms;
  llvm::DenseMap<const Atom *, Term> Atoms;
  llvm::DenseMap<Condition, Condition> Conditions;
  llvm::DenseMap<const Object *, Object *> Objects;
  llvm::DenseMap<const Provenance *, const Provenance *> Steps;
  llvm::DenseMap<const Assignment *, Assignment *> Stores;
  llvm::DenseMap<const Family *, Family *> InnerFamilies;
};

/// How much there was of each kind of thing at some moment.
struct Moment {
  uint32_t Terms = 0;
  size_t Objects = 0;
  size_t Families = 0;
  unsigned Time = 0;
};

class Family {
public:
  /// The iterations from \p First up to \p End, on the paths \p When. What is
  /// made from now until endTrial() is the trial iteration's.
  static Family &begin(Machine &State, Term First, Term End, Condition When);
  /// \p Finished are the paths that the trial iteration ended on.
  void endTrial(Condition Finished);

  /// The runs in which iteration \p Index is one of them.
  Condition covers(Term Index) const { return coversAny(Index, Index); }
  Condition coversAny(Term Low, Term High) const;
  /// The member at \p Index, after the earlier ones whose index may be equal.
  Alternatives<Instance> at(Term Index, Condition Path);
  /// Whether \p Value holds an unknown of the trial iteration or a later one.
  bool isOwn(Term Value) const { return Value->NewestSymbol > Began.Terms; }

  /// What a later loop did to the copies of one of the prototypes.
  struct Update {
    Change Made;
    Family *By = nullptr; ///< Null if it may have been done to any copy.
    /// By's iteration `Direction * (i - Origin)` did it to the copy at `i`.
    Term Origin = nullptr;
    int64_t Direction = 1;
  };

  Machine &State;
  Term Number = nullptr; ///< Of the trial iteration.
  Term First = nullptr;
  Term End = nullptr;
  Condition When = nullptr;
  Condition Finished = nullptr;
  Moment Began, Ended;
  size_t Id = 0;
  /// A loop inside another's trial iteration is copied with that: this is then
  /// Original as it is in Outer.
  Family *Original = nullptr;
  Instance *Outer = nullptr;
  std::vector<Update> Updates;
  std::deque<Instance> Instances;

  explicit Family(Machine &State) : State(State) {}
};

} // namespace ttidy::analysis

#endif
