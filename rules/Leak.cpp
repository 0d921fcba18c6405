// texture-leak: an object or its array becomes unreachable undestroyed.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

bool leaks(Inspection &Run, const Object *Held, const Event &Made) {
  const Trace &Events = Run.Events;
  // Destroying a handle that we had lost may be the end of this one.
  auto MayEndIt = [&](const Release &End) {
    return End.Time > Made.Time &&
           (End.What == Held || (End.What->Kind == ObjectKind::Unknown &&
                                 End.What->Address->has(Lost | Uninitialized)));
  };
  return !Events.Reachable.contains(Held) && !Made.followsSkippedTrips() &&
         llvm::none_of(Events.Releases, MayEndIt) &&
         llvm::none_of(Events.Escapes,
                       [&](auto &E) { return E.What == Held; }) &&
         !Run.hasGap(Made.Time, ~0U, Made.When) &&
         Run.Terms.isFeasible(Made.When);
}

} // namespace

void checkLeak(Inspection &Run) {
  if (!Run.Events.IsComplete)
    return;
  for (const Binding &Bound : Run.Events.Bindings) {
    if (Bound.Reference)
      continue;
    if (leaks(Run, Bound.Handle, Bound))
      Run.report(*Bound.Where, describe(Bound) + " is never destroyed")
          .binding(Bound)
          .context(Bound)
          .mend(Bound.IsSurface ? "call cudaDestroySurfaceObject before the "
                                  "last copy of the handle is gone"
                                : "call cudaDestroyTextureObject before the "
                                  "last copy of the handle is gone");
    const Allocation *Array = Bound.Memory ? Bound.Memory->Allocated : nullptr;
    if (Array && Bound.Shape == Layout::Array &&
        leaks(Run, Bound.Memory, *Array))
      Run.report(*Array->Where, describe(*Bound.Memory) +
                                    ", the array behind " + describe(Bound) +
                                    ", is never freed")
          .note(Bound.Where, describe(Bound) + " is created on it here")
          .context(*Array)
          .mend("call cudaFreeArray once the object is destroyed");
  }
}

} // namespace ttidy::rules
