// Interning of atoms and polynomials, and the ring operations.
#include "checker/symbolic/Algebra.h"
#include "llvm/ADT/STLExtras.h"
#include <bit>
#include <cmath>
#include <numeric>

namespace ttidy::analysis {
namespace {

int64_t wrappingSum(int64_t A, int64_t B) {
  return static_cast<int64_t>(static_cast<uint64_t>(A) +
                              static_cast<uint64_t>(B));
}

int64_t wrappingProduct(int64_t A, int64_t B) {
  return static_cast<int64_t>(static_cast<uint64_t>(A) *
                              static_cast<uint64_t>(B));
}

bool isOlder(const Atom *A, const Atom *B) { return A->Id < B->Id; }

size_t degree(Term Value) {
  size_t Highest = 0;
  for (const Monomial &Part : Value->Monomials)
    Highest = std::max(Highest, Part.Factors.size());
  return Highest;
}

// Index arithmetic stays far below these; number crunching need not be kept.
size_t sizeLimit(Term A, Term B) {
  return A->IsReal || B->IsReal ? limit::RealMonomials : limit::Monomials;
}

} // namespace

Algebra::Algebra() {
  True.Holds = true;
  True.Negation = &False;
  False.Negation = &True;
}

Term Algebra::constant(int64_t Value) {
  // From -1 on.
  const uint64_t Slot = static_cast<uint64_t>(Value) + 1;
  Term &Known =
      Slot < SmallConstants.size() ? SmallConstants[Slot] : Constants[Value];
  if (!Known) {
    auto *Fresh = new (Arena) Polynomial;
    Fresh->Constant = Value;
    Fresh->Id = ++NextId;
    Known = Fresh;
  }
  return Known;
}

Term Algebra::number(double Value) {
  if (std::abs(Value) < 1e15 && Value == std::floor(Value))
    return constant(static_cast<int64_t>(Value));
  Atom Fraction;
  Fraction.Kind = AtomKind::Constant;
  Fraction.IsReal = true;
  Fraction.Payload = std::bit_cast<int64_t>(Value);
  if (std::abs(Value) < 1e15)
    Fraction.Range = {static_cast<int64_t>(std::floor(Value)),
                      static_cast<int64_t>(std::ceil(Value))};
  return makeOnce(Fraction);
}

Term Algebra::symbol(unsigned Traits, Interval Range, bool IsReal) {
  Atom Symbol;
  Symbol.Traits = static_cast<uint8_t>(Traits);
  Symbol.NewestSymbol = NextId + 1;
  Symbol.Range = Range;
  Symbol.IsReal = IsReal;
  if (Symbol.has(Lost | Foreign) && CurrentBlame)
    Symbol.Blame = CurrentBlame();
  return make(Symbol)->Self;
}

Term Algebra::invariantSymbol(unsigned Traits, const UnknownReason *Blame) {
  Atom Symbol;
  Symbol.Blame = Blame;
  Symbol.Traits = static_cast<uint8_t>(Traits);
  return make(Symbol)->Self;
}

Term Algebra::addressOf(Object *Target) {
  Atom Address;
  Address.Kind = AtomKind::Address;
  Address.IsPointer = true;
  Address.Target = Target;
  Address.Range = Interval::atLeast(4096);
  return make(Address)->Self;
}

Atom *Algebra::make(const Atom &Prototype) {
  auto *Fresh = new (Arena) Atom(Prototype);
  Fresh->Id = ++NextId;
  auto *Factor = new (Arena) const Atom *(Fresh);
  auto *Part = new (Arena) Monomial{1, llvm::ArrayRef(Factor, 1)};
  // Not in the table: intern() finds a lone atom's term through Self.
  auto *Alone = new (Arena) Polynomial;
  Alone->absorb(*Fresh);
  Alone->IsReal = Fresh->IsReal;
  Alone->Id = Fresh->Id;
  Alone->Monomials = llvm::ArrayRef(Part, 1);
  Fresh->Self = Alone;
  return Fresh;
}

Term Algebra::makeOnce(const Atom &Prototype) {
  auto KeyOf = [](const Atom &Each) {
    return std::tie(Each.Kind, Each.IsReal, Each.Left, Each.Right, Each.When,
                    Each.Payload);
  };
  const uint32_t Hash =
      mix(mix(mix(0, static_cast<int64_t>(Prototype.Kind), Prototype.Left),
              Prototype.Payload, Prototype.Right),
          0, Prototype.When);
  Term Youngest = nullptr;
  for (Term Part : {Prototype.Left, Prototype.Right,
                    Prototype.When ? Prototype.When->Variable : nullptr})
    if (Part && (!Youngest || Part->Id > Youngest->Id))
      Youngest = Part;
  const Atom *&Latest = Youngest ? Youngest->LatestAtom : LatestFraction;
  const Atom *Known = Atoms.find(Latest, Hash, [&](const Atom &Each) {
    return KeyOf(Each) == KeyOf(Prototype);
  });
  return (Known ? Known : Atoms.add(Latest, Hash, make(Prototype)))->Self;
}

Term Algebra::intern(int64_t Constant, llvm::ArrayRef<Monomial> Sorted) {
  if (Sorted.empty())
    return constant(Constant);
  Polynomial Key;
  Key.Constant = Constant;
  Key.Monomials = Sorted;
  if (const Atom *Only = Key.asAtom())
    return Only->Self;
  uint32_t Hash = mix(0, Constant, nullptr);
  const Atom *Youngest = Sorted.back().Factors.back();
  for (const Monomial &Part : Sorted) {
    Hash = mix(Hash, Part.Coefficient,
               static_cast<const void *>(Part.Factors.data()));
    Youngest = std::max(Youngest, Part.Factors.back(), isOlder);
  }
  auto IsSame = [](const Monomial &X, const Monomial &Y) {
    return X.Coefficient == Y.Coefficient &&
           X.Factors.data() == Y.Factors.data();
  };
  if (Term Known = Polynomials.find(
          Youngest->LatestSum, Hash, [&](const Polynomial &Each) {
            return Each.Constant == Constant &&
                   std::ranges::equal(Each.Monomials, Sorted, IsSame);
          }))
    return Known;
  auto *Fresh = new (Arena) Polynomial(Key);
  Fresh->Monomials = Sorted.copy(Arena);
  Fresh->Id = ++NextId;
  for (const Monomial &Part : Sorted)
    for (const Atom *Factor : Part.Factors) {
      Fresh->absorb(*Factor);
      Fresh->IsReal |= Factor->IsReal;
    }
  return Polynomials.add(Youngest->LatestSum, Hash, Fresh);
}

Term Algebra::normalize(int64_t Constant,
                        llvm::SmallVectorImpl<Monomial> &Parts) {
  std::ranges::sort(Parts, [](const Monomial &A, const Monomial &B) {
    return std::ranges::lexicographical_compare(A.Factors, B.Factors, isOlder);
  });
  llvm::SmallVector<Monomial, 8> Merged;
  for (const Monomial &Part : Parts) {
    if (!Merged.empty() && Merged.back().Factors.data() == Part.Factors.data())
      Merged.back().Coefficient =
          wrappingSum(Merged.back().Coefficient, Part.Coefficient);
    else
      Merged.push_back(Part);
  }
  llvm::erase_if(Merged, [](const Monomial &M) { return M.Coefficient == 0; });
  return intern(Constant, Merged);
}

Term Algebra::add(Term A, Term B) {
  int64_t Constant = wrappingSum(A->Constant, B->Constant);
  if (A->isConstant() || B->isConstant())
    return intern(Constant, A->isConstant() ? B->Monomials : A->Monomials);
  llvm::SmallVector<Monomial, 8> Parts(A->Monomials);
  llvm::append_range(Parts, B->Monomials);
  Term Total = normalize(Constant, Parts);
  if (Total->Monomials.size() <= sizeLimit(A, B))
    return Total;
  const Atom *Base = pointerBase(Total);
  if (!Base)
    return function(AtomKind::Sum, Total, constant(0));
  Term Offset = filter(Total, [&](auto &M) { return M.Factors[0] != Base; });
  return add(Base->Self, function(AtomKind::Sum, Offset, constant(Constant)));
}

Term Algebra::multiply(Term A, int64_t B) {
  if (B == 1)
    return A;
  llvm::SmallVector<Monomial, 8> Parts;
  for (const Monomial &Part : A->Monomials)
    if (int64_t Scaled = wrappingProduct(Part.Coefficient, B))
      Parts.push_back({Scaled, Part.Factors});
  return intern(wrappingProduct(A->Constant, B), Parts);
}

Term Algebra::multiply(Term A, Term B) {
  if (B->isConstant())
    return multiply(A, B->Constant);
  if (A->isConstant())
    return multiply(B, A->Constant);
  if (auto X = asNumber(A), Y = asNumber(B); X && Y)
    return number(*X * *Y);
  if (std::max(A->Monomials.size() * B->Monomials.size(),
               degree(A) + degree(B)) > sizeLimit(A, B))
    return function(AtomKind::Product, A, B);
  llvm::SmallVector<Monomial, 8> Parts;
  for (const Monomial &Y : B->Monomials)
    Parts.push_back({wrappingProduct(Y.Coefficient, A->Constant), Y.Factors});
  for (const Monomial &X : A->Monomials) {
    Parts.push_back({wrappingProduct(X.Coefficient, B->Constant), X.Factors});
    for (const Monomial &Y : B->Monomials) {
      llvm::SmallVector<const Atom *> Factors;
      std::ranges::merge(X.Factors, Y.Factors, std::back_inserter(Factors),
                         isOlder);
      auto Known = Products.find(Factors);
      if (Known == Products.end())
        Known = Products.insert(llvm::ArrayRef(Factors).copy(Arena)).first;
      Parts.push_back({wrappingProduct(X.Coefficient, Y.Coefficient), *Known});
    }
  }
  return normalize(wrappingProduct(A->Constant, B->Constant), Parts);
}

Term Algebra::filter(Term Value,
                     llvm::function_ref<bool(const Monomial &)> Keep) {
  llvm::SmallVector<Monomial, 8> Kept;
  llvm::copy_if(Value->Monomials, std::back_inserter(Kept), Keep);
  return intern(0, Kept);
}

Term Algebra::withoutConstant(Term Value) {
  return Value->Constant == 0 ? Value : intern(0, Value->Monomials);
}

Term Algebra::uniformPart(Term Value) {
  return add(filter(Value,
                    [](const Monomial &Part) {
                      return llvm::none_of(Part.Factors, [](const Atom *F) {
                        return F->has(Varies);
                      });
                    }),
             Value->Constant);
}

Term Algebra::rebuild(Term Value,
                      llvm::function_ref<Term(const Atom *)> Replace) {
  if (const Atom *Only = Value->asAtom())
    return Replace(Only);
  llvm::SmallVector<Monomial, 8> Unchanged;
  Term Changed = constant(0);
  for (const Monomial &Part : Value->Monomials) {
    llvm::SmallVector<Term> Factors;
    bool IsSame = true;
    for (const Atom *Factor : Part.Factors) {
      Factors.push_back(Replace(Factor));
      IsSame &= Factors.back() == Factor->Self;
    }
    if (IsSame) {
      Unchanged.push_back(Part);
      continue;
    }
    Term Product = constant(Part.Coefficient);
    for (Term Factor : Factors)
      Product = multiply(Product, Factor);
    Changed = add(Changed, Product);
  }
  if (Unchanged.size() == Value->Monomials.size())
    return Value;
  return add(intern(Value->Constant, Unchanged), Changed);
}

Algebra::Scaled Algebra::lowestTerms(Term Value) {
  int64_t Scale = 0;
  for (const Monomial &Part : Value->Monomials)
    Scale = std::gcd(Scale, std::max(Part.Coefficient, -Infinity));
  if (Value->Monomials.front().Coefficient < 0)
    Scale = -Scale;
  llvm::SmallVector<Monomial, 8> Parts;
  for (const Monomial &Part : Value->Monomials)
    Parts.push_back(
        {std::max(Part.Coefficient, -Infinity) / Scale, Part.Factors});
  return {intern(0, Parts), Scale};
}

} // namespace ttidy::analysis
