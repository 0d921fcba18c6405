// Computes terms and conditions for concrete values of their unknowns.
#ifndef TEXTURE_TIDY_CHECKER_SYMBOLIC_EVALUATOR_H
#define TEXTURE_TIDY_CHECKER_SYMBOLIC_EVALUATOR_H

#include "checker/symbolic/Term.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::analysis {

using AtomSet = llvm::SmallSetVector<const Atom *, 8>;

/// Adds the atoms that an Evaluator needs values for.
void collectUnknowns(Term Value, AtomSet &Into);
/// The same for the tests in \p Guard that differ between threads.
void collectUnknowns(Condition Guard, AtomSet &Into);

class Evaluator {
public:
  void assign(const Atom *Unknown, double Value) {
    Assigned[Unknown] = Value;
    ++Generation;
    UniformGeneration += Unknown->has(Varies) ? 0 : 1;
  }
  /// Nothing if it depends on an atom that has no value.
  std::optional<double> value(Term Value);
  /// Whether a thread can pass \p Guard. Tests that can't be computed go either
  /// way, and so do those that are the same for all threads.
  bool mayPass(Condition Guard) { return mayReach(Guard, Varies); }
  /// The same for a condition on the host.
  bool mayHold(Condition When) { return mayReach(When, AnyUnknown); }
  int64_t operations() const { return Operations; }

private:
  template <typename T> struct Memo {
    uint64_t Generation = 0;
    T Result{};
  };
  std::optional<double> valueOfAtom(const Atom *Part);
  std::optional<double> computeAtom(const Atom *Part);
  std::optional<bool> holds(Condition Test);
  bool mayReach(Condition Node, unsigned Judged);

  uint64_t Generation = 1;
  /// What all threads share is kept from one thread to the next.
  uint64_t UniformGeneration = 1;
  int64_t Operations = 0;
  llvm::DenseMap<const Atom *, double> Assigned;
  llvm::DenseMap<const Atom *, Memo<std::optional<double>>> Values;
  llvm::DenseMap<Condition, Memo<bool>> Reached;
};

} // namespace ttidy::analysis

#endif
