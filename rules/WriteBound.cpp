// texture-write-bound: a kernel writes memory while a texture is bound to it.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

Ruling writesInto(Inspection &Run, const Touch &Write, const Binding &Bound) {
  Condition When =
      Run.Terms.both(Write.When, Run.liveAt(Bound, Write.At->Time));
  return Run.isEvident(When, Write.At->When).andAlso([&]() -> Ruling {
    if (Bound.Shape == Layout::Array)
      return true;
    Overlap How = Run.Meetings.of(When, *Write.ByLaunch, *Write.ByAccess,
                                  Bound.Offset, Bound.span(Run.Terms));
    if (How == Overlap::Unproven)
      return UnknownReason{UnknownReason::UnprovenOverlap,
                           Write.ByAccess->Where};
    return How != Overlap::Disjoint;
  });
}

} // namespace

void checkWriteBound(Inspection &Run) {
  Run.forEachBinding([&](const Binding &Bound) {
    if (!Bound.Memory || Bound.IsSurface)
      return;
    llvm::DenseSet<const ir::Instruction *> Reported;
    for (const Touch &Write : Run.writesTo(Bound.Memory)) {
      if (!Write.ByLaunch || Reported.contains(Write.At->Where->At) ||
          !Run.confirms(writesInto(Run, Write, Bound)))
        continue;
      Reported.insert(Write.At->Where->At);
      Run.report(*Write.At->Where, describe(*Write.ByLaunch) + " writes " +
                                       describeMemory(Bound) + " while " +
                                       describe(Bound) + " is bound to it")
          .binding(Bound)
          .write(*Write.ByAccess)
          .context(*Write.At)
          .advise(
              Bound.Reference
                  ? "unbind the texture before this launch and bind it again "
                    "afterwards"
                  : "create the texture after this launch, or destroy it "
                    "before");
    }
  });
}

} // namespace ttidy::analysis::rules
