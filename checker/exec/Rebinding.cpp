#include "checker/exec/Rebinding.h"

namespace ttidy::analysis {
namespace {

const Binding *bindingOf(const Atom *Part) {
  return Part->Kind == AtomKind::Address ? Part->Target->Bound : nullptr;
}

bool isSameView(const Binding &A, const Binding &B) {
  auto Key = [](const Binding &Of) {
    const Sampler &Modes = Of.Sampling;
    return std::tuple(Of.Reference, Of.IsSurface, Of.Memory, Of.Offset,
                      Of.Shape, Of.Size, Of.Width, Of.Height, Of.Pitch,
                      Modes.LinearFilter.Is, Modes.NormalizedCoordinates.Is,
                      Modes.NormalizedRead.Is);
  };
  return Key(A) == Key(B);
}

} // namespace

Term Rebinding::canonical(Term Value) {
  if (!isPointerLike(Value) || State.Events.Bindings.size() == Earlier)
    return Value;
  return State.Terms.substitute(Value, [&](const Atom *Part) -> Term {
    const Binding *Bound = bindingOf(Part);
    if (!Bound || Firsts.contains(Bound))
      return nullptr;
    for (const Binding *First : Firsts)
      if (Bound->Time > Start && isSameView(*First, *Bound)) {
        Repeated.insert(First);
        return First->Handle->Address;
      }
    Firsts.insert(Bound);
    return nullptr;
  });
}

Term Rebinding::renewed(Term Value, Term Latest, Condition When,
                        const LoopIteration *Iteration) {
  if (Repeated.empty() || !isPointerLike(Value))
    return Value;
  Algebra &Terms = State.Terms;
  Term Kept = canonical(Latest);
  if (Value == Kept)
    return Latest;
  // The iterations that are skipped end the latest, wherever they replace it.
  for (const Target &Old : State.Store.targets(Latest, When))
    if (Old.In && Old.In->Bound && Old.In->Bound->Time > Start) {
      Release &End =
          State.emit(State.Events.Releases,
                     Terms.without(Old.When, Terms.equal(Value, Kept)));
      End.What = Old.In;
      End.Why = Release::Replaced;
    }
  return Terms.substitute(Value, [&](const Atom *Part) -> Term {
    const Binding *First = bindingOf(Part);
    if (Part->Self == Kept)
      return Latest;
    if (!First || !Repeated.contains(First))
      return nullptr;
    Term &Known = Renewals[First];
    if (Known)
      return Known;
    Binding &Again = State.Events.Bindings.emplace_back(*First);
    Again.Time = State.stamp().Time;
    Again.When = Again.Reached = When;
    Again.Iteration = Iteration;
    Again.Handle = State.Store.create(ObjectKind::Binding, When);
    Again.Handle->Bound = &Again;
    Again.Handle->Name = First->Handle->Name;
    return Known = State.Store.addressOf(Again.Handle);
  });
}

} // namespace ttidy::analysis
