// Symbolic values and conditions. Both are interned by an Algebra, so equal
// pointers mean equal expressions.
//
// A term is a polynomial over atoms, which makes `w * h * 4` comparable with
// `w * h`. A pointer is an address atom plus an offset. Where paths meet, a
// Select atom keeps each path's value under that path's condition.
#ifndef TEXTURE_TIDY_CHECKER_SYMBOLIC_TERM_H
#define TEXTURE_TIDY_CHECKER_SYMBOLIC_TERM_H

#include "checker/base/Limits.h"
#include "checker/symbolic/Interner.h"
#include "checker/symbolic/Interval.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace ttidy::analysis {

struct Atom;
struct Decision;
struct UnknownReason;
struct Object;
struct Operation;
struct Polynomial;
using Term = const Polynomial *;
using Condition = const Decision *;

/// What an expression depends on. Each trait passes to all that is built on it.
enum Trait : uint8_t {
  NoTrait = 0,
  Input = 1,         ///< Comes from outside: an entry's argument, a global.
  Foreign = 2,       ///< Was returned by code that we don't have.
  Lost = 4,          ///< Was known until the analysis gave it up.
  Uninitialized = 8, ///< Was never written.
  Varies = 16,       ///< Differs between the threads or iterations of a kernel.
  Data = 32,         ///< Varies in a way that can't be computed.
  HasSelect = 64,
  AnyUnknown = Input | Foreign | Lost | Uninitialized,
};

struct Dependence {
  uint8_t Traits = NoTrait;
  uint16_t Parts = 1; ///< How many it has, written out as a tree; saturates.
  /// The id of the youngest symbol inside: tells what a loop can't change.
  uint32_t NewestSymbol = 0;

  bool has(unsigned Mask) const { return (Traits & Mask) != 0; }
  void absorb(const Dependence &Other) {
    Traits |= Other.Traits;
    Parts = static_cast<uint16_t>(std::min(Parts + Other.Parts, UINT16_MAX));
    NewestSymbol = std::max(NewestSymbol, Other.NewestSymbol);
  }
};

enum class AtomKind : uint8_t {
  Symbol,
  Address,  ///< Of Target.
  Constant, ///< A fraction; Payload holds the bits of a double.
  Content,  ///< Payload bytes at offset Right of the value Left.
  Select,   ///< When ? Left : Right.
  // Functions of Left and, if they take two operands, Right.
  Sum, ///< Stands for a polynomial that grew too large, as does Product.
  Product,
  Quotient, ///< Rounded down.
  Remainder,
  Ratio, ///< Not rounded.
  BitAnd,
  BitOr,
  BitXor,
  PowerOfTwo,
  Minimum,
  Maximum,
  Floor,
  SquareRoot,
  IsNegative, ///< Of a real; 0 or 1, as is IsZero.
  IsZero,
};

struct Atom : Dependence, Interned {
  AtomKind Kind = AtomKind::Symbol;
  bool IsReal = false;
  /// A select that all threads share, and too large to compute for each.
  bool IsOpaque = false;
  /// Raw bytes get IsPointer and Range from the first type they are loaded as.
  mutable bool IsTyped = false;
  mutable bool IsPointer = false;
  uint32_t Id = 0;
  Term Left = nullptr;
  Term Right = nullptr;
  Condition When = nullptr;
  int64_t Payload = 0;
  mutable Interval Range;
  mutable int64_t MultipleOf = 1;
  /// What a symbol is on usual hardware, such as an allocation's pitch.
  mutable Term Typical = nullptr;
  mutable Object *Target = nullptr; ///< What it points to.
  mutable Object *Holder = nullptr; ///< Whose unknown bytes a symbol is.
  mutable llvm::StringRef Name;     ///< As the user would call it.
  const UnknownReason *Blame =
      nullptr;                      ///< Why a lost or foreign symbol is one.
  Term Self = nullptr;              ///< The atom alone, as a term.
  mutable Term LatestSum = nullptr; ///< For an Interner, as are all `Latest`.
};

struct Monomial {
  int64_t Coefficient = 1;
  llvm::ArrayRef<const Atom *> Factors; ///< Interned, sorted by id.
};

struct Polynomial : Dependence, Interned {
  bool IsReal = false;
  uint32_t Id = 0;
  /// Its level in the decision diagrams; 0 until a condition tests it.
  mutable uint32_t Level = 0;
  int64_t Constant = 0;
  llvm::ArrayRef<Monomial> Monomials;
  mutable const Atom *LatestAtom = nullptr;
  mutable Condition LatestTest = nullptr;

  bool isConstant() const { return Monomials.empty(); }
  bool is(int64_t Value) const { return isConstant() && Constant == Value; }
  std::optional<int64_t> asConstant() const {
    return isConstant() ? std::optional(Constant) : std::nullopt;
  }
  /// The atom, if the term is nothing else.
  const Atom *asAtom() const {
    if (Constant != 0 || Monomials.size() != 1 ||
        Monomials[0].Coefficient != 1 || Monomials[0].Factors.size() != 1)
      return nullptr;
    return Monomials[0].Factors[0];
  }
  const Atom *asAtom(AtomKind Kind) const {
    const Atom *Only = asAtom();
    return Only && Only->Kind == Kind ? Only : nullptr;
  }
};

/// A node of an interval decision diagram. Cutting one variable into intervals
/// makes `n > 0`, `n == 2` and `n < 5` exact against each other, and being
/// canonical makes the two arms of a branch join to what they came from.
struct Decision : Dependence, Interned {
  struct Edge {
    int64_t High = Infinity; ///< Taken above the previous edge, up to here.
    Condition Next = nullptr;
    bool operator==(const Edge &) const = default;
  };
  Term Variable = nullptr;          ///< Null for true and false.
  bool Holds = false;               ///< Tells those two apart.
  mutable bool IsProjected = false; ///< On some variable.
  uint16_t Tests = 0; ///< How many it makes, written out as a tree; saturates.
  uint32_t Id = 0;    ///< Of the decisions, in the order of their making.
  llvm::ArrayRef<Edge> Edges;
  mutable Condition Negation = nullptr;
  mutable Condition LatestParent = nullptr;
  mutable const Operation *LatestOperation = nullptr;

  bool isTrue() const { return !Variable && Holds; }
  bool isFalse() const { return !Variable && !Holds; }
  /// Such conditions come from scanning strings and data. Reasoning with them
  /// takes exponential time and tells nothing about textures.
  bool isComplex() const { return Tests > limit::ConditionTests; }
  uint32_t level() const { return Variable ? Variable->Level : 0; }
};

/// The value of a term that holds nothing but integers and fractions.
std::optional<double> asNumber(Term Value);

/// The pointer that the rest of \p Address is an offset from, if any.
const Atom *pointerBase(Term Address);

/// The greatest number known to divide \p Value less its constant; 0 if that
/// leaves nothing.
int64_t strideOf(Term Value);

/// Applies a function kind to numbers; nothing if the result is undefined.
std::optional<double> compute(AtomKind Kind, double Left, double Right);

/// Why \p Value is not known: the blame of a symbol in it that has one of
/// \p Traits. Null if there is none.
const UnknownReason *blameOf(Term Value, unsigned Traits = Lost | Foreign);
const UnknownReason *blameOf(Condition When, unsigned Traits = Lost | Foreign);

/// The unknown that \p Value was read out of, at whatever index; else itself.
Term rootOf(Term Value);

/// Whether \p Value leads to memory or is a handle, on some path.
inline bool isPointerLike(Term Value) { return pointerBase(Value) != nullptr; }

/// \p Value in C's notation, or nothing if the user has no name for a part.
std::optional<std::string> spell(Term Value);

} // namespace ttidy::analysis

#endif
