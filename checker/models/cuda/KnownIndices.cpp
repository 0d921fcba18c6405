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

void findKnownIndices(Machine &State, Launch &Running) {
  Algebra &Terms = State.Terms;
  for (Access &Fetch : Running.Accesses) {
    const Atom *Index = Fetch.Form.IsLinearFetch && Fetch.Memory
                            ? Fetch.Coordinates[0]->asAtom(AtomKind::Content)
                            : nullptr;
    if (!Index || !Index->has(Varies) || Fetch.When->has(Data))
      continue;
    auto Load = llvm::find_if(Running.Accesses, [&](const Access &Each) {
      return Each.isRead() && Each.Memory && Each.Offset == Index->Right &&
             Each.Order < Fetch.Order &&
             Each.Memory->Held->Background == Index->Left;
    });
    if (Load == Running.Accesses.end() ||
        !forFirstThread(Terms,
                        Terms.truth(Terms.given(Fetch.When, Running.When)))
             ->is(1))
      continue;
    Term Held = State.Store
                    .read({Running.When, Load->Memory,
                           forFirstThread(Terms, Index->Right)},
                          Index->Payload)
                    .first;
    if (!Held->has(Lost | Foreign | Uninitialized | Varies))
      Fetch.FirstTexel = Held;
  }
}

} // namespace ttidy::analysis::models
