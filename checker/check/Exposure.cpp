#include "checker/check/Exposure.h"

namespace ttidy::analysis {

Privacy Exposure::privacyOf(ir::NameId Held) {
  auto [Known, IsNew] = Answers.try_emplace(Held);
  if (IsNew)
    Known->second = Ask(Held);
  return Known->second;
}

void Exposure::mark() {
  for (Object &Each : llvm::drop_begin(State.Store.objects(), Marked))
    Each.Access = Privacy::Private;
  Marked = State.Store.objects().size();

  llvm::DenseMap<const Object *, Privacy> Now;
  llvm::SmallVector<Object *> Open;
  auto Expose = [&](Object *Reached, Privacy Access) {
    if (!Reached || Access >= Now.lookup_or(Reached, Privacy::Private))
      return;
    Now[Reached] = Access;
    Reached->Access = std::min(Reached->Access, Access);
    Open.push_back(Reached);
  };
  for (Object &Each : State.Store.objects()) {
    const bool IsStatic =
        Each.Global && Each.Global->Link == ir::Linkage::Internal &&
        !Each.Bindings && !Each.Global->IsConst && !Each.Global->IsSystem;
    if (IsStatic)
      Expose(&Each, privacyOf(idOf(Each.Global)));
    else if (Each.Global || Each.Kind == ObjectKind::Unknown)
      Expose(&Each, Privacy::Exposed);
  }
  auto ExposeAll = [&](Term Pointer, Privacy Access) {
    forEachObject(Pointer, [&](Object *Each) { Expose(Each, Access); });
  };
  for (Term Given :
       llvm::concat<const Term>(State.Events.Arguments, State.Events.Results))
    ExposeAll(Given, Privacy::Exposed);

  while (!Open.empty()) {
    const Object &Holder = *Open.pop_back_val();
    if (Holder.Bound && Holder.Bound->IsSurface)
      Expose(Holder.Bound->Memory, Now.at(&Holder));
    for (Term Pointer : State.Store.pointersInLayers(&Holder))
      ExposeAll(Pointer, Now.at(&Holder));
    for (const Cell &Each : Holder.Held->Cells) {
      if (!isPointerLike(Each.Content))
        continue;
      Privacy Access = Now.at(&Holder);
      for (const ir::Member *Field :
           Holder.membersAt(State.Terms.add(Each.Index, Each.Offset)))
        if (!Field->IsPublic)
          Access = std::max(Access, privacyOf(Field->Id));
      ExposeAll(Each.Content, Access);
    }
  }
  for (Object &Each : State.Store.objects())
    if (const Object *Prototype = Each.Held->Prototype)
      Each.Access = std::min(Each.Access, Prototype->Access);
}

} // namespace ttidy::analysis
