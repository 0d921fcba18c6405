#include "checker/check/Exposure.h"

namespace ttidy::analysis {

void markExposure(Machine &State,
                  llvm::function_ref<Privacy(ir::NameId)> PrivacyOf) {
  llvm::SmallVector<Object *> Open;
  auto Expose = [&](Object *Reached, Privacy Access) {
    if (Reached && Access < Reached->Access) {
      Reached->Access = Access;
      Open.push_back(Reached);
    }
  };
  for (Object &Each : State.Store.objects()) {
    Each.Access = Privacy::Private;
    const bool IsStatic =
        Each.Global && Each.Global->Link == ir::Linkage::Internal &&
        !Each.Bindings && !Each.Global->IsConst && !Each.Global->IsSystem;
    if (IsStatic)
      Expose(&Each, PrivacyOf(idOf(Each.Global)));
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
      Expose(Holder.Bound->Memory, Holder.Access);
    for (const Cell &Each : Holder.Held->Cells) {
      if (!isPointerLike(Each.Content))
        continue;
      Privacy Access = Holder.Access;
      for (const ir::Member *Field :
           Holder.membersAt(State.Terms.add(Each.Index, Each.Offset)))
        if (!Field->IsPublic)
          Access = std::max(Access, PrivacyOf(Field->Id));
      ExposeAll(Each.Content, Access);
    }
  }
}

} // namespace ttidy::analysis
