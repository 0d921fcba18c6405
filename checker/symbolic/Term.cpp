#include "checker/symbolic/Term.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include <bit>
#include <cmath>
#include <numeric>

namespace ttidy::analysis {
namespace {

/// Follows the traits down, the youngest parts first.
class BlameSearch {
public:
  explicit BlameSearch(unsigned Traits) : Traits(Traits) {}

  const UnknownReason *find(Term Value) {
    if (!isNew(Value))
      return nullptr;
    for (const Monomial &Part : llvm::reverse(Value->Monomials))
      for (const Atom *Factor : llvm::reverse(Part.Factors)) {
        const UnknownReason *Found =
            Factor->has(Traits) ? Factor->Blame : nullptr;
        Found = Found ? Found : find(Factor->Left);
        Found = Found ? Found : find(Factor->Right);
        if (Found = Found ? Found : find(Factor->When); Found)
          return Found;
      }
    return nullptr;
  }

  const UnknownReason *find(Condition When) {
    if (!isNew(When))
      return nullptr;
    const UnknownReason *Found = find(When->Variable);
    for (const Decision::Edge &Edge : When->Edges)
      Found = Found ? Found : find(Edge.Next);
    return Found;
  }

private:
  bool isNew(const Dependence *Node) {
    return Node && Node->has(Traits) && Seen.insert(Node).second;
  }

  unsigned Traits;
  llvm::SmallDenseSet<const Dependence *, 16> Seen;
};

} // namespace

Term rootOf(Term Value) {
  while (const Atom *Bytes = Value->asAtom(AtomKind::Content))
    Value = Bytes->Left;
  return Value;
}

const UnknownReason *blameOf(Term Value, unsigned Traits) {
  return BlameSearch(Traits).find(Value);
}

const UnknownReason *blameOf(Condition When, unsigned Traits) {
  return BlameSearch(Traits).find(When);
}

std::optional<double> asNumber(Term Value) {
  auto Total = static_cast<double>(Value->Constant);
  for (const Monomial &Part : Value->Monomials) {
    auto Product = static_cast<double>(Part.Coefficient);
    for (const Atom *Factor : Part.Factors) {
      if (Factor->Kind != AtomKind::Constant)
        return std::nullopt;
      Product *= std::bit_cast<double>(Factor->Payload);
    }
    Total += Product;
  }
  return Total;
}

const Atom *pointerBase(Term Address) {
  const Atom *Base = nullptr;
  for (const Monomial &Part : Address->Monomials) {
    if (Part.Factors.size() != 1 || !Part.Factors[0]->IsPointer)
      continue;
    if (Base || Part.Coefficient != 1)
      return nullptr;
    Base = Part.Factors[0];
  }
  return Base;
}

int64_t strideOf(Term Value) {
  int64_t Stride = 0;
  for (const Monomial &Part : Value->Monomials) {
    int64_t Multiple = std::max(Part.Coefficient, -Infinity);
    for (const Atom *Factor : Part.Factors)
      if (std::abs(Multiple) < (1LL << 30))
        Multiple *= Factor->MultipleOf;
    Stride = std::gcd(Stride, Multiple);
  }
  return Stride;
}

std::optional<double> compute(AtomKind Kind, double Left, double Right) {
  constexpr double LargestExact = 9e15;
  if (!(std::abs(Left) < LargestExact && std::abs(Right) < LargestExact))
    return std::nullopt;
  auto A = static_cast<int64_t>(Left);
  auto B = static_cast<int64_t>(Right);
  auto If = [](bool Defined, double Result) {
    return Defined ? std::optional(Result) : std::nullopt;
  };
  switch (Kind) {
  case AtomKind::Sum:
    return Left + Right;
  case AtomKind::Product:
    return Left * Right;
  case AtomKind::Quotient:
    return If(B > 0, B > 0 ? static_cast<double>(floorDivide(A, B)) : 0);
  case AtomKind::Remainder:
    return If(B > 0, B > 0 ? static_cast<double>(floorModulo(A, B)) : 0);
  case AtomKind::Ratio:
    return If(Right != 0, Right != 0 ? Left / Right : 0);
  case AtomKind::BitAnd:
    return static_cast<double>(A & B);
  case AtomKind::BitOr:
    return static_cast<double>(A | B);
  case AtomKind::BitXor:
    return static_cast<double>(A ^ B);
  case AtomKind::PowerOfTwo:
    return If(A >= 0 && A < 53, std::exp2(Left));
  case AtomKind::Minimum:
    return std::min(Left, Right);
  case AtomKind::Maximum:
    return std::max(Left, Right);
  case AtomKind::Floor:
    // Our doubles stand for floats: `x / w * w` must come out as `x`.
    return std::floor(Left + 1e-7);
  case AtomKind::SquareRoot:
    return If(Left >= 0, std::sqrt(std::abs(Left)));
  case AtomKind::IsNegative:
    return Left < 0 ? 1 : 0;
  case AtomKind::IsZero:
    return Left == 0 ? 1 : 0;
  default:
    return std::nullopt;
  }
}

std::optional<std::string> spell(Term Value) {
  std::string Text;
  auto Append = [&](int64_t Number, llvm::SmallVector<std::string> Factors) {
    uint64_t Magnitude = Number < 0 ? 0 - static_cast<uint64_t>(Number)
                                    : static_cast<uint64_t>(Number);
    if (Magnitude != 1 || Factors.empty())
      Factors.push_back(std::to_string(Magnitude));
    if (!Text.empty())
      Text += Number < 0 ? " - " : " + ";
    else if (Number < 0)
      Text = "-";
    Text += llvm::join(Factors, " * ");
  };
  for (const Monomial &Part : Value->Monomials) {
    llvm::SmallVector<std::string> Factors;
    for (const Atom *Factor : Part.Factors) {
      if (Factor->Name.empty())
        return std::nullopt;
      Factors.push_back(Factor->Name.str());
    }
    Append(Part.Coefficient, std::move(Factors));
  }
  if (Value->Constant != 0 || Text.empty())
    Append(Value->Constant, {});
  return Text;
}

} // namespace ttidy::analysis
