// texture-leak: an object or its array becomes unreachable undestroyed.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

Ruling leaks(Inspection &Run, const Object *Held, const Event &Made) {
  const Trace &Events = Run.Events;
  if (Events.Reachable.contains(Held) || Made.followsSkippedIterations() ||
      !Run.releasesOf(Held).empty())
    return false;
  Ruling Leaks = Run.isFeasible(Made.When);
  // Destroying a handle that we had lost may be the end of this one.
  for (const Release &End : Events.Releases)
    if (End.Time > Made.Time && End.What->isUnknown(Lost | Uninitialized))
      Leaks = Leaks.andAlso([&] { return Run.unknownAs(End.What->Address); });
  for (const ObjectEvent &Escape : Events.Escapes)
    if (Escape.What == Held)
      return false;
  return Leaks.andAlso(
      [&] { return Run.isFullySeen(Held, {Made.Time, ~0U, Made.When}); });
}

} // namespace

void checkLeak(Inspection &Run) {
  if (!Run.Events.IsComplete)
    return;
  Run.forEachBinding([&](const Binding &Bound) {
    if (Bound.Reference)
      return;
    if (Run.confirms(leaks(Run, Bound.Handle, Bound)))
      Run.report(*Bound.Where, describe(Bound) + " is never destroyed")
          .binding(Bound)
          .context(Bound)
          .hint(FixHint::Kind::DestroyHandle, {Bound.Where})
          .advise(Bound.IsSurface ? "call cudaDestroySurfaceObject before the "
                                    "last copy of the handle is gone"
                                  : "call cudaDestroyTextureObject before the "
                                    "last copy of the handle is gone");
    const Allocation *Array = Bound.Memory ? Bound.Memory->Allocated : nullptr;
    if (Array && Bound.Shape == Layout::Array &&
        Run.confirms(leaks(Run, Bound.Memory, *Array)))
      Run.report(*Array->Where, describe(*Bound.Memory) +
                                    ", the array behind " + describe(Bound) +
                                    ", is never freed")
          .note(Bound.Where, describe(Bound) + " is created on it here")
          .context(*Array)
          .advise("call cudaFreeArray once the object is destroyed");
  });
}

} // namespace ttidy::analysis::rules
