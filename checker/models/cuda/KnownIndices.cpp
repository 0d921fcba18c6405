#include "checker/models/cuda/KnownIndices.h"

namespace ttidy::analysis::models {

/// \p Value for the first thread, on the first iteration of each loop.
static Term forFirstThread(Algebra &Terms, Term Value) {
  return Terms.substitute(Value, [&](const Atom *Part) {
    return Part->Kind == AtomKind::Symbol && Part->has(Varies) &&
                   !Part->has(Data)
               ? Terms.constant(0)
               : nullptr;
  });
}

/// What the first thread reads as \p Entry before \p Fetch; null if not known.
static Term firstEntry(Machine &State, const Launch &Running,
                       const Access &Fetch, const Atom &Entry) {
  auto Load = llvm::find_if(Running.Accesses, [&](const Access &Each) {
    return Each.isRead() && Each.Memory && Each.Offset == Entry.Right &&
           Each.Order < Fetch.Order &&
           Each.Memory->Held->Background == Entry.Left;
  });
  if (Load == Running.Accesses.end())
    return nullptr;
  Term Held = State.Store
                  .read({Running.When, Load->Memory,
                         forFirstThread(State.Terms, Entry.Right)},
                        Entry.Payload)
                  .first;
  return Held->has(Lost | Foreign | Uninitialized | Varies) ? nullptr : Held;
}

void findKnownIndices(Machine &State, Launch &Running) {
  Algebra &Terms = State.Terms;
  for (Access &Fetch : Running.Accesses) {
    if (!Fetch.Form.IsLinearFetch || !Fetch.Memory ||
        !Fetch.Coordinates[0]->has(Data) || Fetch.When->has(Data))
      continue;
    Term Index = Terms.substitute(Fetch.Coordinates[0], [&](const Atom *Part) {
      if (Part->Kind != AtomKind::Content || !Part->has(Varies))
        return Term();
      Term Held = firstEntry(State, Running, Fetch, *Part);
      return Held ? Held : Part->Self;
    });
    if (Index->has(Data))
      continue;
    Index = forFirstThread(Terms, Index);
    if (!Index->has(Lost | Foreign | Uninitialized | Varies) &&
        forFirstThread(Terms,
                       Terms.truth(Terms.given(Fetch.When, Running.When)))
            ->is(1))
      Fetch.FirstTexel = Index;
  }
}

} // namespace ttidy::analysis::models
