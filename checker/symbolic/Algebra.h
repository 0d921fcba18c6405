// Builds, simplifies and answers questions about terms and conditions.
//
// Integers are mathematical ones here, and division rounds down. C++'s types
// are built on top of that, in exec/Arithmetic.h.
#ifndef TEXTURE_TIDY_CHECKER_SYMBOLIC_ALGEBRA_H
#define TEXTURE_TIDY_CHECKER_SYMBOLIC_ALGEBRA_H

#include "checker/base/Answer.h"
#include "checker/symbolic/Term.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include <array>
#include <functional>
#include <tuple>
#include <unordered_map>

namespace ttidy::analysis {

/// One of the values that a term can have.
struct Case {
  Condition When = nullptr;
  Term Value = nullptr;
};

/// What was worked out from a condition and another node.
struct Operation : Interned {
  enum Kind : uint8_t { And, Or, Given, GivenAsCare, Under };

  Kind What = And;
  Condition Of = nullptr;
  const void *With = nullptr, *Result = nullptr;
};

class Algebra {
public:
  Algebra();
  Algebra(const Algebra &) = delete;
  Algebra &operator=(const Algebra &) = delete;

  /// Asked for the blame of each lost or foreign symbol, as it is made.
  std::function<const UnknownReason *()> CurrentBlame;

  // Polynomials.cpp
  Term constant(int64_t Value);
  Term number(double Value);
  Term symbol(unsigned Traits, Interval Range = {}, bool IsReal = false);
  /// An unknown that is made on demand but has been there all along.
  Term invariantSymbol(unsigned Traits, const UnknownReason *Blame = nullptr);
  Term addressOf(Object *Target);
  Term add(Term A, Term B);
  Term add(Term A, int64_t B) { return B == 0 ? A : add(A, constant(B)); }
  Term subtract(Term A, Term B) { return add(A, multiply(B, -1)); }
  Term multiply(Term A, Term B);
  Term multiply(Term A, int64_t B);
  /// The monomials that \p Keep accepts, without the constant.
  Term filter(Term Value, llvm::function_ref<bool(const Monomial &)> Keep);
  Term withoutConstant(Term Value);
  /// The part that is the same for all threads and iterations.
  Term uniformPart(Term Value);
  /// Symbols made from now on have an id above this.
  uint32_t watermark() const { return NextId; }

  // Functions.cpp
  Term apply(AtomKind Kind, Term A, Term B = nullptr);
  /// \p Size bytes of \p Whole, from \p Offset on.
  Term content(Term Whole, Term Offset, int64_t Size, bool IsReal = false);
  /// Replaces each atom, however deep, for which \p Replace gives a term.
  Term substitute(Term Value, llvm::function_ref<Term(const Atom *)> Replace);
  /// \p Value as it is on usual hardware.
  Term typical(Term Value);

  // Conditions.cpp
  Condition always() const { return &True; }
  Condition never() const { return &False; }
  Condition both(Condition A, Condition B);
  Condition either(Condition A, Condition B);
  Condition negate(Condition A);
  Condition without(Condition A, Condition B) { return both(A, negate(B)); }
  bool intersects(Condition A, Condition B) { return !both(A, B)->isFalse(); }
  bool implies(Condition A, Condition B) { return without(A, B)->isFalse(); }
  /// A simple condition that equals \p A wherever \p Care holds.
  Condition given(Condition A, Condition Care);
  /// Holds where \p A does for some value of what has one of \p Traits.
  Condition forSome(Condition A, unsigned Traits);

  // Comparisons.cpp
  Condition isIn(Term Value, Interval Range);
  Condition less(Term A, Term B);
  Condition equal(Term A, Term B);
  Condition isNonZero(Term Value) { return negate(equal(Value, constant(0))); }

  // Selects.cpp
  Term select(Condition When, Term Then, Term Else);
  Term truth(Condition When) { return select(When, constant(1), constant(0)); }
  /// \p Value without the alternatives that \p Path rules out.
  Term under(Term Value, Condition Path);
  /// Splits the selects that \p Split accepts, as far as \p Most cases allow.
  /// The conditions partition \p Path.
  llvm::SmallVector<Case, 2>
  cases(Term Value, Condition Path, int64_t Most,
        llvm::function_ref<bool(const Atom *)> Split = nullptr);

  // Bounds.cpp
  Interval bounds(Term Value);
  Interval bounds(Term Value, Condition Path);
  /// Whether some run can meet \p Path. Unlike isFalse, it relates variables to
  /// each other, such as `n` and `n % 2`.
  Answer feasibility(Condition Path);
  /// The bounds if each unknown without a sign, unless it has one of the traits
  /// \p Except, is a size or an index: at least 1 or 0.
  Interval boundsAsSizes(Term Value, Condition Path, unsigned Except = NoTrait);

  /// Conditions can grow exponentially. Past the allowance they are all false,
  /// and whatever was worked out since must be thrown away.
  void allowWork(int64_t Steps) { WorkLimit = WorkDone + Steps; }
  void addWork(int64_t Steps) { WorkDone += Steps; }
  int64_t workDone() const { return WorkDone; }
  bool isExhausted() const { return WorkDone >= WorkLimit; }
  size_t bytesUsed() const { return Arena.getBytesAllocated(); }

private:
  using Edges = llvm::SmallVector<Decision::Edge, 4>;
  /// A term as Scale * Variable + its constant, in lowest terms.
  struct Scaled {
    Term Variable;
    int64_t Scale;
  };

  /// One step of a hash. It is hot, and llvm::hash_combine is too slow for it.
  static uint32_t mix(uint32_t Hash, int64_t Number, const void *Node) {
    constexpr uint64_t Golden = 0x9e3779b97f4a7c15;
    uint64_t Bits = (Hash ^ static_cast<uint64_t>(Number)) * Golden;
    return static_cast<uint32_t>(
        ((Bits ^ reinterpret_cast<uintptr_t>(Node)) * Golden) >> 32);
  }

  static uint32_t hashOf(const Operation &Asked) {
    return mix(mix(0, Asked.What, Asked.Of), 0, Asked.With);
  }
  /// Null if it is not known.
  template <typename Node> const Node *recall(const Operation &Asked) const {
    const Operation *Known = Operations.find(
        Asked.Of->LatestOperation, hashOf(Asked), [&](const Operation &Each) {
          return Each.What == Asked.What && Each.Of == Asked.Of &&
                 Each.With == Asked.With;
        });
    return Known ? static_cast<const Node *>(Known->Result) : nullptr;
  }
  template <typename Node>
  const Node *remember(Operation Asked, const Node *Result) {
    Asked.Result = Result;
    Operations.add(Asked.Of->LatestOperation, hashOf(Asked),
                   new (Memos) Operation(Asked));
    return Result;
  }

  Term intern(int64_t Constant, llvm::ArrayRef<Monomial> Sorted);
  Term normalize(int64_t Constant, llvm::SmallVectorImpl<Monomial> &Parts);
  Atom *make(const Atom &Prototype);
  Term makeOnce(const Atom &Prototype);
  Term function(AtomKind Kind, Term A, Term B);
  Term rebuild(Term Value, llvm::function_ref<Term(const Atom *)> Replace);
  Scaled lowestTerms(Term Value);

  Term quotient(Term A, Term B);
  Term remainder(Term A, Term B);
  Term bitwise(AtomKind Kind, Term A, Term B);
  Term floor(Term A);
  Term distribute(AtomKind Kind, Term A, Term B);

  Condition decide(Term Variable, Edges &Branches);
  Condition combine(Condition A, Condition B, bool IsAnd);
  Condition anyBranch(Condition A);
  Condition test(Term Value, Interval Range);
  Condition testReal(AtomKind Kind, Term Value);

  Term under(Term Value, Condition Path, int &Fuel);
  Interval project(Condition Path, Term Variable);

  llvm::BumpPtrAllocator Arena, Memos;
  uint32_t NextId = 0;
  uint32_t NextLevel = 0;
  uint32_t NextDecision = 0;
  int64_t WorkDone = 0;
  int64_t WorkLimit = Infinity;
  Decision True, False;
  std::array<Term, 256> SmallConstants{};
  std::unordered_map<int64_t, Term> Constants;
  Interner<Polynomial> Polynomials;
  llvm::DenseSet<llvm::ArrayRef<const Atom *>> Products;
  Interner<Atom> Atoms;
  Interner<Decision> Decisions;
  Interner<Operation> Operations;
  const Atom *LatestFraction = nullptr;
  llvm::DenseMap<std::pair<Condition, unsigned>, Condition> Quantified;
  llvm::DenseMap<std::pair<Condition, Term>, Interval> Projections;
  llvm::DenseMap<Condition, Answer> Feasibilities;
};

/// The interval that a function kind maps its operands' intervals to.
Interval boundsOfFunction(AtomKind Kind, Interval A, Interval B);

} // namespace ttidy::analysis

#endif
