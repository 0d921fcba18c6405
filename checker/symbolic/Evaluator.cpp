#include "checker/symbolic/Evaluator.h"
#include "llvm/ADT/DenseSet.h"
#include <bit>

namespace ttidy::analysis {
namespace {

class Collector {
public:
  explicit Collector(AtomSet &Into) : Into(Into) {}

  void visit(Term Value) {
    for (const Monomial &Part : Value->Monomials)
      for (const Atom *Factor : Part.Factors)
        if (Seen.insert(Factor).second)
          visit(Factor);
  }

  void visit(Condition Node, bool OnlyVarying) {
    if (!Node->Variable || (OnlyVarying && !Node->has(Varies)) ||
        !Seen.insert(Node).second)
      return;
    if (!OnlyVarying ||
        (Node->Variable->has(Varies) && !Node->Variable->has(Data)))
      visit(Node->Variable);
    for (const Decision::Edge &Edge : Node->Edges)
      visit(Edge.Next, OnlyVarying);
  }

private:
  void visit(const Atom *Part) {
    if (Part->Typical) {
      visit(Part->Typical);
    } else if (Part->Kind >= AtomKind::Select && !Part->IsOpaque) {
      visit(Part->Left);
      visit(Part->Right);
      if (Part->When)
        visit(Part->When, /*OnlyVarying=*/false);
    } else if (Part->Kind != AtomKind::Constant) {
      Into.insert(Part);
    }
  }

  AtomSet &Into;
  llvm::DenseSet<const void *> Seen;
};

Condition follow(Condition Node, double Value) {
  for (const Decision::Edge &Edge : Node->Edges)
    if (Value <= static_cast<double>(Edge.High))
      return Edge.Next;
  return Node->Edges.back().Next;
}

} // namespace

void collectUnknowns(Term Value, AtomSet &Into) {
  Collector(Into).visit(Value);
}

void collectUnknowns(Condition Guard, AtomSet &Into) {
  Collector(Into).visit(Guard, /*OnlyVarying=*/true);
}

std::optional<double> Evaluator::value(Term Value) {
  Operations += std::ssize(Value->Monomials);
  auto Total = static_cast<double>(Value->Constant);
  for (const Monomial &Part : Value->Monomials) {
    auto Product = static_cast<double>(Part.Coefficient);
    for (const Atom *Factor : Part.Factors) {
      std::optional<double> Known = valueOfAtom(Factor);
      if (!Known)
        return std::nullopt;
      Product *= *Known;
    }
    Total += Product;
  }
  return Total;
}

std::optional<double> Evaluator::valueOfAtom(const Atom *Part) {
  if (Part->Typical)
    return value(Part->Typical);
  if (Part->Kind == AtomKind::Constant)
    return std::bit_cast<double>(Part->Payload);
  if (Part->Kind < AtomKind::Select || Part->IsOpaque) {
    auto Known = Assigned.find(Part);
    return Known == Assigned.end() ? std::nullopt
                                   : std::optional(Known->second);
  }
  uint64_t Now = Part->has(Varies) ? Generation : UniformGeneration;
  if (auto Known = Values.lookup(Part); Known.Generation == Now)
    return Known.Result;
  std::optional<double> Result = computeAtom(Part);
  Values[Part] = {Now, Result};
  return Result;
}

std::optional<double> Evaluator::computeAtom(const Atom *Part) {
  if (Part->Kind == AtomKind::Select) {
    std::optional<bool> Taken = holds(Part->When);
    return Taken ? value(*Taken ? Part->Left : Part->Right) : std::nullopt;
  }
  std::optional<double> Left = value(Part->Left);
  std::optional<double> Right = Left ? value(Part->Right) : std::nullopt;
  return Left && Right ? compute(Part->Kind, *Left, *Right) : std::nullopt;
}

std::optional<bool> Evaluator::holds(Condition Test) {
  while (Test->Variable) {
    std::optional<double> Known = value(Test->Variable);
    if (!Known)
      return std::nullopt;
    Test = follow(Test, *Known);
  }
  return Test->Holds;
}

bool Evaluator::mayReach(Condition Node, unsigned Judged) {
  if (!Node->has(Judged))
    return !Node->isFalse();
  if (Node->Variable->has(Judged) && !Node->Variable->has(Data))
    if (std::optional<double> Known = value(Node->Variable))
      return mayReach(follow(Node, *Known), Judged);
  if (auto Known = Reached.lookup(Node); Known.Generation == Generation)
    return Known.Result;
  bool Result = llvm::any_of(Node->Edges, [&](const Decision::Edge &Edge) {
    return mayReach(Edge.Next, Judged);
  });
  Reached[Node] = {Generation, Result};
  return Result;
}

} // namespace ttidy::analysis
