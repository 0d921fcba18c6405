// texture-write-bound: a kernel writes memory while a texture is bound to it.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

bool writesInto(Inspection &Run, const Touch &Write, const Binding &Bound) {
  Condition When =
      Run.Terms.both(Write.When, Run.liveAt(Bound, Write.At->Time));
  if (!Run.isEvident(When, Write.At->When))
    return false;
  return Bound.Shape == Layout::Array ||
         overlapOf(Run.Terms, When, *Write.ByLaunch, *Write.ByAccess,
                   Bound.Offset, Bound.span(Run.Terms)) != Overlap::Disjoint;
}

} // namespace

void checkWriteBound(Inspection &Run) {
  for (const Binding &Bound : Run.Events.Bindings) {
    if (!Bound.Memory || Bound.IsSurface)
      continue;
    llvm::DenseSet<const ir::Instruction *> Reported;
    for (const Touch &Write : Run.writesTo(Bound.Memory)) {
      if (!Write.ByLaunch || Reported.contains(Write.At->Where->At) ||
          !writesInto(Run, Write, Bound))
        continue;
      Reported.insert(Write.At->Where->At);
      Run.report(*Write.At->Where, describe(*Write.ByLaunch) + " writes " +
                                       describeMemory(Bound) + " while " +
                                       describe(Bound) + " is bound to it")
          .binding(Bound)
          .write(*Write.ByAccess)
          .context(*Write.At)
          .mend(Bound.Reference
                    ? "unbind the texture before this launch and bind it again "
                      "afterwards"
                    : "create the texture after this launch, or destroy it "
                      "before");
    }
  }
}

} // namespace ttidy::rules
