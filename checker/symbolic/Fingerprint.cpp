#include "checker/symbolic/Fingerprint.h"

namespace ttidy::analysis {

bool Fingerprint::name(const Dependence *Node) {
  if (!Node || !Node->has(Varies)) {
    add(reinterpret_cast<intptr_t>(Node));
    return false;
  }
  auto [Known, IsNew] = Numbers.try_emplace(Node, Numbers.size() + 1);
  add(-Known->second);
  return IsNew;
}

Fingerprint &Fingerprint::add(Term Value) {
  if (!name(Value))
    return *this;
  add(Value->Constant).add(std::ssize(Value->Monomials));
  for (const Monomial &Part : Value->Monomials) {
    add(Part.Coefficient).add(std::ssize(Part.Factors));
    for (const Atom *Factor : Part.Factors)
      if (name(Factor))
        add(static_cast<int64_t>(Factor->Kind))
            .add(int64_t{Factor->Traits})
            .add(Factor->Payload)
            .add(Factor->Range.Low)
            .add(Factor->Range.High)
            .add(Factor->Left)
            .add(Factor->Right)
            .add(Factor->When);
  }
  return *this;
}

Fingerprint &Fingerprint::add(Condition When) {
  if (!name(When))
    return *this;
  add(When->Variable).add(std::ssize(When->Edges));
  for (const Decision::Edge &Edge : When->Edges)
    add(Edge.High).add(Edge.Next);
  return *this;
}

} // namespace ttidy::analysis
